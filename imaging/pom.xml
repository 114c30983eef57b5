<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-imaging</artifactId>
  <description>Pixel buffers, file formats and metadata.</description>

  <dependencies>
    <dependency>
      <groupId>com.drewnoakes</groupId>
      <artifactId>metadata-extractor</artifactId>
      <version>2.22.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
