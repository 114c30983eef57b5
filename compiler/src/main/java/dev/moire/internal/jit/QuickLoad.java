package dev.moire.internal.jit;

import dev.moire.internal.llvm.Llvm;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Loads LLVM's libraries from the folder {@code moire.native} of an installation, or else from
 * where an earlier run found them. JavaCPP's own search through its jars takes longer than all the
 * rest of a small render. This switches that search off for the whole process, so it is for Moire's
 * own commands only.
 */
public final class QuickLoad {
  private static final String KEY = "libraries";

  /** Each needs those before it. */
  private static final List<String> LIBRARIES =
      List.of("jnijavacpp", "LLVM", "LTO", "Remarks", "jniLLVM");

  private QuickLoad() {}

  public static void load() {
    String shipped = System.getProperty("moire.native");
    if (shipped == null) {
      loadRemembered();
    } else {
      List<String> files = new ArrayList<>();
      LIBRARIES.forEach(
          name -> files.add(Path.of(shipped, System.mapLibraryName(name)).toString()));
      Llvm.load(() -> loadAll(files));
    }
    // Linking the call of a kernel takes as long as generating one, which another thread now does.
    var _ = new MachineCode.Entry(MemorySegment.NULL);
  }

  private static void loadRemembered() {
    CacheFolder cache = CacheFolder.standard();
    Optional<byte[]> known = cache.read(KEY);
    List<String> files =
        known.isPresent()
            ? List.of(new String(known.get(), StandardCharsets.UTF_8).split("\n", -1))
            : List.of();
    Llvm.load(() -> loadAll(files));
    Map<String, String> loaded = new HashMap<>();
    // JavaCPP's names may end in @ and a version.
    org.bytedeco.javacpp.Loader.getLoadedLibraries()
        .forEach((name, file) -> loaded.put(name.split("@", -1)[0], file));
    List<String> found = LIBRARIES.stream().map(loaded::get).filter(Objects::nonNull).toList();
    if (loaded.containsKey("jniLLVM")) {
      cache.write(KEY, String.join("\n", found).getBytes(StandardCharsets.UTF_8));
    }
  }

  private static void loadAll(List<String> files) {
    if (!files.isEmpty() && files.stream().allMatch(file -> Files.isReadable(Path.of(file)))) {
      System.setProperty("org.bytedeco.javacpp.loadlibraries", "false");
      for (String file : files) {
        System.load(file);
      }
    }
  }
}
