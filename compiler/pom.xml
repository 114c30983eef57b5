<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-compiler</artifactId>
  <description>The compiler, the renderer and the public API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-imaging</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm</artifactId>
      <version>${llvm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm</artifactId>
      <version>${llvm.version}</version>
      <classifier>${native}</classifier>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>${javacpp.version}</version>
      <classifier>${native}</classifier>
    </dependency>
    <dependency>
      <groupId>com.github.wendykierp</groupId>
      <artifactId>JTransforms</artifactId>
      <version>3.2</version>
      <exclusions>
        <exclusion>
          <groupId>junit</groupId>
          <artifactId>junit</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- LLVM for every platform (1.4 GB), for a jar that must run on machines of several kinds. -->
    <profile>
      <id>all-platforms</id>
      <dependencies>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>llvm-platform</artifactId>
          <version>${llvm.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
