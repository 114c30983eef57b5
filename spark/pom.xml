<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.moire</groupId>
    <artifactId>moire-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>moire-spark</artifactId>
  <description>Batches and animations as Apache Spark jobs.</description>

  <properties>
    <!-- What spark-submit would open for Spark's core. -->
    <test.jvm.args>
      --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens=java.base/java.nio=ALL-UNNAMED
      --add-opens=java.base/java.util=ALL-UNNAMED
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
      --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED
      --sun-misc-unsafe-memory-access=allow
    </test.jvm.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.moire</groupId>
      <artifactId>moire-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/moire-spark.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- Spark puts its own versions of these first on the class path. -->
              <relocations>
                <relocation>
                  <pattern>org.antlr</pattern>
                  <shadedPattern>dev.moire.internal.shaded.antlr</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.gson</pattern>
                  <shadedPattern>dev.moire.internal.shaded.gson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jtransforms</pattern>
                  <shadedPattern>dev.moire.internal.shaded.jtransforms</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons.math3</pattern>
                  <shadedPattern>dev.moire.internal.shaded.math3</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.bytedeco:*:jar:*-*</artifact>
                  <excludes>
                    <exclude>META-INF/maven/**</exclude>
                  </excludes>
                </filter>
                <!-- The plugin cannot read its classes for a later Java. -->
                <filter>
                  <artifact>org.lwjgl:lwjgl</artifact>
                  <excludes>
                    <exclude>META-INF/versions/27/**</exclude>
                  </excludes>
                </filter>
                <!-- Its native jars hold Clang and dozens of tools besides. -->
                <filter>
                  <artifact>org.bytedeco:llvm</artifact>
                  <includes>
                    <include>**/*.class</include>
                    <include>**/pom.properties</include>
                    <include>org/bytedeco/llvm/*/*LLVM*</include>
                    <include>org/bytedeco/llvm/*/*LTO*</include>
                    <include>org/bytedeco/llvm/*/*Remarks*</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.moire.internal.spark.SparkMain</mainClass>
                  <!-- LWJGL keeps its classes for Java 25 apart. -->
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
