<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-lucene</artifactId>
  <description>A Korean analyser, tokenizer and filters for Lucene 9 and 10</description>

  <properties>
    <module.name>org.jamoparser.lucene</module.name>
    <!-- The last Lucene for Java 17. What is compiled against it also runs on Lucene 10. -->
    <lucene.version>9.12.3</lucene.version>
    <!-- Of the random tests; -Dtests.seed=HEX tries another. -->
    <tests.seed>1</tests.seed>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-infer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>${lucene.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>${lucene.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-test-framework</artifactId>
      <version>${lucene.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Lucene's test framework is written for JUnit 4. -->
    <dependency>
      <groupId>org.junit.vintage</groupId>
      <artifactId>junit-vintage-engine</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <tests.seed>${tests.seed}</tests.seed>
            <junit.vintage.discovery.issue.reporting.enabled>false</junit.vintage.discovery.issue.reporting.enabled>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Where Java is new enough, the same classes are tested on Lucene 10. -->
    <profile>
      <id>lucene-10</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <lucene10.version>10.6.0</lucene10.version>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <classpathDependencyExcludes>org.apache.lucene:*,com.carrotsearch.randomizedtesting:*</classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.apache.lucene</groupId>
                  <artifactId>lucene-analysis-common</artifactId>
                  <version>${lucene10.version}</version>
                </dependency>
                <dependency>
                  <groupId>org.apache.lucene</groupId>
                  <artifactId>lucene-test-framework</artifactId>
                  <version>${lucene10.version}</version>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
