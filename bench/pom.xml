<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-bench</artifactId>
  <description>Times Moire beside other programs that do the same jobs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-filters</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-shaders</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
