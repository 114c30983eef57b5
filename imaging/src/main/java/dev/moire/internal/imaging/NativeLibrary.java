package dev.moire.internal.imaging;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shared library that is loaded on first use, from beside Moire or from the system. */
public final class NativeLibrary {
  public static final NativeLibrary TURBOJPEG =
      new NativeLibrary("libjpeg-turbo", "libturbojpeg0", "jpeg-turbo", "turbojpeg", "0");
  public static final NativeLibrary TIFF =
      new NativeLibrary("libtiff", "libtiff6", "libtiff", "tiff", "6", "5");
  public static final NativeLibrary WEBP =
      new NativeLibrary("libwebp", "libwebp7", "webp", "webp", "7", "6");
  public static final NativeLibrary HEIF =
      new NativeLibrary("libheif", "libheif1", "libheif", "heif", "1");
  public static final NativeLibrary JXL = jxl("jxl");
  public static final NativeLibrary JXL_THREADS = jxl("jxl_threads");
  public static final NativeLibrary OPENEXR = openExr("OpenEXR");
  public static final NativeLibrary OPENEXR_CORE = openExr("OpenEXRCore");

  private final String title;
  private final String debianPackage;
  private final String formula;
  private final String stem;
  private final List<String> versions;
  private boolean sought;
  private @Nullable SymbolLookup symbols;

  /**
   * @param formula Homebrew's name for it
   * @param versions of its interface, each with whatever the file's name has between the stem and
   *     the extension ahead of a colon
   */
  NativeLibrary(
      String title, String debianPackage, String formula, String stem, String... versions) {
    this.title = title;
    this.debianPackage = debianPackage;
    this.formula = formula;
    this.stem = stem;
    this.versions = List.of(versions);
  }

  private static NativeLibrary jxl(String stem) {
    return new NativeLibrary(
        "libjxl",
        "libjxl0.7 (or libjxl0.11)",
        "jpeg-xl",
        stem,
        "0.12",
        "0.11",
        "0.10",
        "0.9",
        "0.8",
        "0.7");
  }

  private static NativeLibrary openExr(String stem) {
    return new NativeLibrary(
        "OpenEXR",
        "libopenexr-3-1-30",
        "openexr",
        stem,
        "-3_4:33",
        "-3_3:32",
        "-3_2:31",
        "-3_1:30");
  }

  public boolean isInstalled() {
    return symbols() != null;
  }

  public boolean has(String name) {
    SymbolLookup library = symbols();
    return library != null && library.find(name).isPresent();
  }

  /** Throws an {@link ImageException} that names the package, if it is missing. */
  public void require() {
    if (!isInstalled()) {
      throw missing();
    }
  }

  /** Throws an {@link ImageException} that names the package, if it is missing or too old. */
  public CFunction function(String name) {
    SymbolLookup library = symbols();
    if (library == null) {
      throw missing();
    }
    return new CFunction(
        library
            .find(name)
            .orElseThrow(
                () ->
                    new ImageException(
                        "the installed " + title + " is too old: it lacks " + name)));
  }

  /** Calls a function as {@link CFunction#call} does. */
  public long call(String name, long... arguments) {
    return function(name).call(arguments);
  }

  /** Calls a function that returns an {@code int}. */
  public int status(String name, long... arguments) {
    return (int) call(name, arguments);
  }

  private ImageException missing() {
    return new ImageException(
        "this kind of file needs "
            + title
            + ", which is not installed: apt install "
            + debianPackage
            + ", or brew install "
            + formula);
  }

  private synchronized @Nullable SymbolLookup symbols() {
    if (!sought) {
      sought = true;
      for (String file : candidates(System.getProperty("os.name"))) {
        try {
          symbols = SymbolLookup.libraryLookup(file, Arena.global());
          break;
        } catch (IllegalArgumentException absent) {
          // Try the next place.
        }
      }
    }
    return symbols;
  }

  /** The system's own comes first, since it gets the system's security updates. */
  private List<String> candidates(String system) {
    boolean windows = system.startsWith("Windows");
    boolean mac = system.startsWith("Mac");
    List<String> folders = new ArrayList<>(List.of(""));
    if (windows) {
      folders.add("C:\\libjpeg-turbo64\\bin\\");
    } else if (mac) {
      folders.addAll(
          List.of(
              "/opt/homebrew/lib/",
              "/usr/local/lib/",
              "/opt/local/lib/",
              "/opt/libjpeg-turbo/lib/"));
    } else {
      folders.add("/opt/libjpeg-turbo/lib64/");
    }
    String bundled = System.getProperty("moire.native");
    if (bundled != null) {
      folders.add(bundled + "/");
    }
    List<String> files = new ArrayList<>();
    for (String folder : folders) {
      for (String version : versions) {
        int colon = version.indexOf(':');
        String name = stem + version.substring(0, Math.max(0, colon));
        String number = version.substring(colon + 1);
        if (windows) {
          files.addAll(
              List.of(
                  folder + name + ".dll", folder + stem + ".dll", folder + "lib" + name + ".dll"));
        } else {
          files.add(folder + "lib" + name + (mac ? "." + number + ".dylib" : ".so." + number));
        }
      }
    }
    return files;
  }
}
