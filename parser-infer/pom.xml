<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-infer</artifactId>
  <description>The parser as a library: the public API and the CPU back end</description>

  <properties>
    <module.name>org.jamoparser</module.name>
    <!-- The release flag hides the Vector API. -->
    <maven.compiler.release/>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <!-- JDK 17 cannot silence its warning about an incubating module. -->
    <lint.strict>false</lint.strict>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- KernelChoice does the same at run time. -->
                <arg>--add-reads=org.jamoparser=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The Javadoc jar of the public API. -Dquick leaves it out. -->
    <profile>
      <id>javadoc</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <excludePackageNames>org.jamoparser.internal.*</excludePackageNames>
              <release>17</release>
              <doclint>all,-missing</doclint>
              <detectOfflineLinks>false</detectOfflineLinks>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>strict-on-new-jdks</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <lint.strict>true</lint.strict>
        <lint.javac>-Xlint:all,-processing,-serial,-options,-path,-classfile,-incubating</lint.javac>
      </properties>
    </profile>
  </profiles>
</project>
