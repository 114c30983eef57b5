<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-filters</artifactId>
  <description>The filter library and its catalogue.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../samples</directory>
        <targetPath>dev/moire/filters/samples</targetPath>
        <includes>
          <include>*.jpg</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
