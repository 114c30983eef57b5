<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-grammar</artifactId>
  <description>The grammar, the syntax tree and diagnostics.</description>

  <dependencies>
  </dependencies>
</project>
