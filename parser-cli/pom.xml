<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-cli</artifactId>
  <description>The jamo command and its server</description>

  <properties>
    <module.name>org.jamoparser.cli</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-infer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-train</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.6.8</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
  </dependencies>
</project>
