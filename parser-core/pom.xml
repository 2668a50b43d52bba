<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-core</artifactId>
  <description>Hangul, treebanks, the network, decoders, metrics and the model file</description>

  <properties>
    <module.name>org.jamoparser.core</module.name>
  </properties>

  <dependencies>
    <!-- For files named .xz, which the command and the trainer read and the library does not. -->
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
