package dev.moire.internal.job;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.moire.internal.document.Document;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/**
 * Presets as JSON files. Paths in a file are relative to its folder. Every failure is a {@link
 * JobException} that names the file.
 */
public final class PresetFile {
  static final int VERSION = 2;
  private static final int MAX_BYTES = 16 << 20;

  private PresetFile() {}

  /**
   * Whether a word that may name a script or an image names a preset. Shadertoy's JSON is a filter.
   */
  public static boolean isPresetName(String word) {
    return word.toLowerCase(Locale.ROOT).endsWith(".json") && !isShadertoy(word);
  }

  private static boolean isShadertoy(String word) {
    try {
      return Files.isRegularFile(Path.of(word)) && ShaderText.isExport(Source.read(Path.of(word)));
    } catch (IOException | InvalidPathException _) {
      return false;
    }
  }

  public static Document read(Path file) {
    return PresetReader.of(file).read(readJson(file));
  }

  /**
   * The JSON of a preset or of an image's recipe, for those who keep more in it than the document.
   */
  public static JsonObject readJson(Path file) {
    if (Files.isRegularFile(file) && ImageDecoder.recognises(file)) {
      return PresetReader.of(file).parse(Recipe.in(file));
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw JobException.failure(file + ": a preset may have 16 MB at most");
      }
      String json = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return PresetReader.of(file).parse(json);
    } catch (CharacterCodingException _) {
      throw JobException.failure(file + ": not a preset, which is JSON text saved as UTF-8");
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  public static void write(Document document, Path file) {
    writeJson(new PresetWriter(path -> spell(path, file)).write(document), file);
  }

  /** A path as a file should hold it: from that file's folder. */
  public static String spell(Path path, Path file) {
    return relative(path, file.toAbsolutePath().resolveSibling(""));
  }

  /** Replaces a file in one step. */
  public static void writeJson(JsonObject root, Path file) {
    String text = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(root);
    try (OutputFile out = OutputFile.beside(file)) {
      out.stream().write((text + "\n").getBytes(StandardCharsets.UTF_8));
      out.commit();
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private static String relative(Path path, Path folder) {
    Path from = real(folder);
    Path to = real(path.toAbsolutePath().resolveSibling("")).resolve(path.getFileName());
    Path shortest = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
    return shortest.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** The system follows {@code ..} from where a linked folder really is. */
  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException _) {
      return folder.normalize();
    }
  }
}
