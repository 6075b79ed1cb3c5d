<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.thicket</groupId>
  <artifactId>thicket-runtime</artifactId>
  <version>@project.version@</version>
  <name>Thicket runtime</name>
  <description>Runs Thicket's behaviour forests, trees and brains in a game</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>@jackson-bom.version@</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>@jspecify.version@</version>
    </dependency>
  </dependencies>
</project>
