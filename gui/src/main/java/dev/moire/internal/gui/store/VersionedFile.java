package dev.moire.internal.gui.store;

import dev.moire.internal.imaging.write.OutputFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** A properties file that says which version of its layout it has. */
final class VersionedFile {
  private static final String KEY = "version";
  private static final String VERSION = "1";

  private VersionedFile() {}

  /** Empty if the file is missing, damaged or of another version. */
  static Optional<Properties> read(Path file) {
    var properties = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      properties.load(in);
    } catch (IOException | IllegalArgumentException _) {
      return Optional.empty();
    }
    return Optional.of(properties).filter(p -> VERSION.equals(p.getProperty(KEY)));
  }

  /** Replaces the file in one step. */
  static void write(Properties properties, Path file) throws IOException {
    properties.setProperty(KEY, VERSION);
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    try (OutputFile out = OutputFile.beside(file)) {
      properties.store(out.stream(), null);
      out.commit();
    }
  }
}
