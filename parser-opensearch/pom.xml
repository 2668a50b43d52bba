<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-opensearch</artifactId>
  <description>Korean analysis by jamo</description>

  <properties>
    <module.name>org.jamoparser.opensearch</module.name>
    <!-- A node takes only a plugin that was built for its own version. -->
    <opensearch.version>3.9.0</opensearch.version>
    <plugin.zip>analysis-jamo-${project.version}-opensearch-${opensearch.version}</plugin.zip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-lucene</artifactId>
    </dependency>
    <!-- The node passes java.util.logging on to its own log. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-jdk14</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.opensearch</groupId>
      <artifactId>opensearch</artifactId>
      <version>${opensearch.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- What else a node needs to start. -->
    <dependency>
      <groupId>org.opensearch</groupId>
      <artifactId>opensearch-plugin-classloader</artifactId>
      <version>${opensearch.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.opensearch.plugin</groupId>
      <artifactId>transport-netty4-client</artifactId>
      <version>${opensearch.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-core</artifactId>
      <version>2.25.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>src/main/assembly/plugin.xml</descriptors>
              <finalName>${plugin.zip}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- The node loads the zip and its transport from its own folders, so neither is on the class path. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <useModulePath>false</useModulePath>
          <classesDirectory>${project.build.testOutputDirectory}</classesDirectory>
          <classpathDependencyExcludes>org.jamoparser:*,org.slf4j:*,org.opensearch.plugin:*</classpathDependencyExcludes>
          <reportsDirectory>${project.build.directory}/surefire-reports</reportsDirectory>
          <!-- It only starts and stops, so the quick compiler is enough. -->
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <jamo.checkout>${maven.multiModuleProjectDirectory}</jamo.checkout>
            <plugin.zip>${project.build.directory}/${plugin.zip}.zip</plugin.zip>
            <transport.jar>${org.opensearch.plugin:transport-netty4-client:jar}</transport.jar>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- OpenSearch 3 needs Java 21. -->
    <profile>
      <id>opensearch-2</id>
      <activation>
        <jdk>[17,21)</jdk>
      </activation>
      <properties>
        <opensearch.version>2.19.6</opensearch.version>
      </properties>
    </profile>
  </profiles>
</project>
