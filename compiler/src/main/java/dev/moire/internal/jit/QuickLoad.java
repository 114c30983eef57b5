package dev.moire.internal.jit;

import dev.moire.internal.llvm.Llvm;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Loads LLVM's libraries from where an earlier run found them. JavaCPP's own search through its
 * jars takes longer than all the rest of a small render. This switches that search off for the
 * whole process, so it is for Moire's own commands only.
 */
public final class QuickLoad {
  private static final String KEY = "libraries";

  /** Each needs those before it. */
  private static final List<String> LIBRARIES = List.of("jnijavacpp", "LLVM", "jniLLVM");

  private QuickLoad() {}

  public static void load() {
    CacheFolder cache = CacheFolder.standard();
    Optional<byte[]> known = cache.read(KEY);
    List<String> files =
        known.isPresent()
            ? List.of(new String(known.get(), StandardCharsets.UTF_8).split("\n", -1))
            : List.of();
    Llvm.load(() -> loadAll(files));
    List<String> found = new ArrayList<>();
    for (String name : LIBRARIES) {
      found.add(org.bytedeco.javacpp.Loader.getLoadedLibraries().get(name));
    }
    if (!found.contains(null)) {
      cache.write(KEY, String.join("\n", found).getBytes(StandardCharsets.UTF_8));
    }
  }

  private static void loadAll(List<String> files) {
    if (!files.isEmpty() && files.stream().allMatch(file -> Files.isReadable(Path.of(file)))) {
      System.setProperty("org.bytedeco.javacpp.loadlibraries", "false");
      files.forEach(System::load);
    }
  }
}
