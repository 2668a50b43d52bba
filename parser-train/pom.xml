<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-train</artifactId>
  <description>Gradients, the optimiser, checkpoints, configs and word vectors</description>

  <properties>
    <module.name>org.jamoparser.train</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jamoparser</groupId>
      <artifactId>parser-infer</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
    </dependency>
  </dependencies>
</project>
