<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jamoparser</groupId>
    <artifactId>jamo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parser-model</artifactId>
  <description>The bundled Korean model; docs/model-card.md credits its data</description>
  <licenses>
    <license>
      <name>CC-BY-SA-4.0</name>
      <url>https://creativecommons.org/licenses/by-sa/4.0/</url>
    </license>
  </licenses>

  <properties>
    <module.name>org.jamoparser.model</module.name>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- The model hardly shrinks, and inflating it would slow every start. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
