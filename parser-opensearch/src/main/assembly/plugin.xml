<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>plugin</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>src/main/assembly/plugin-descriptor.properties</source>
      <filtered>true</filtered>
    </file>
    <file>
      <source>../LICENSE</source>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <!-- Not JSpecify: the node has it, and refuses a plugin that brings a second copy of a class. -->
      <includes>
        <include>org.jamoparser:*</include>
        <include>org.slf4j:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
