package dev.moire.internal.cli.aot;

import java.io.File;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/**
 * Rewrites what the cache of JDK 25 leaves for every start to do again: it holds no class in the
 * format of Java 5, as picocli's are, and none of the code that {@link Bootstraps} stands in for.
 */
public final class Prelinker {
  private static final ClassFile FORMAT =
      ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);

  private Prelinker() {}

  /** Writes the classes of the class path that change to the jar that the argument names. */
  public static void main(String[] arguments) throws IOException {
    String[] jars = System.getProperty("java.class.path").split(Pattern.quote(File.pathSeparator));
    write(List.of(jars), Path.of(arguments[0]));
  }

  static void write(List<String> jars, Path target) throws IOException {
    // A package takes its version from the jar of whichever of its classes is loaded first.
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.IMPLEMENTATION_VERSION,
            String.valueOf(Prelinker.class.getPackage().getImplementationVersion()));
    try (var out = new JarOutputStream(Files.newOutputStream(target), manifest)) {
      for (String name : new LinkedHashSet<>(jars)) {
        try (var jar = new JarFile(name)) {
          for (JarEntry entry : Collections.list(jar.entries())) {
            if (entry.getName().matches("(dev/moire|picocli)/.*\\.class")) {
              Optional<byte[]> rewritten = rewrite(jar.getInputStream(entry).readAllBytes());
              if (rewritten.isPresent()) {
                out.putNextEntry(new JarEntry(entry.getName()));
                out.write(rewritten.get());
              }
            }
          }
        }
      }
    }
  }

  /** A class file in its new form, if it has one. */
  static Optional<byte[]> rewrite(byte[] file) {
    ClassModel model = FORMAT.parse(file);
    if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
      // Copying each method computes the stack maps that the newer format asks for.
      ClassTransform newer =
          (out, part) ->
              out.with(
                  part instanceof ClassFileVersion
                      ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                      : part);
      return Optional.of(
          FORMAT.transformClass(
              model,
              newer.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL))));
    }
    for (PoolEntry entry : model.constantPool()) {
      if (entry instanceof InvokeDynamicEntry call
          && Bootstraps.replacement(call.asSymbol()).isPresent()) {
        return Optional.of(
            FORMAT.transformClass(
                model, ClassTransform.transformingMethodBodies(Bootstraps::replace)));
      }
    }
    return Optional.empty();
  }
}
