package dev.moire;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A preset file with its scripts compiled and its images read. Threads may share one.
 *
 * <p>Machine code is made by the first render and kept until {@link #close}.
 */
public final class Preset implements AutoCloseable {
  private final FilterRenderer renderer = new FilterRenderer();
  private final List<Bitmap> bitmaps = new ArrayList<>();
  private final Chain chain;

  private Preset(BoundDocument bound) throws IOException {
    Map<ImageRef, Chain.Image> images = new HashMap<>();
    try {
      for (Path file : OpenDocument.files(bound)) {
        bitmaps.add(Bitmap.read(file));
        images.put(new ImageRef.File(file), Chain.Image.of(bitmaps.getLast()));
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
    chain = new Chain(bound.document(), bound.filters(), List.of(), images);
  }

  /**
   * Reads a preset of any version.
   *
   * @param folders where to look for the filters that it names, before the library
   * @throws IOException if the preset is malformed, or it or something that it names is missing
   */
  public static Preset load(Path file, Path... folders) throws IOException, CompileException {
    Filter.checkFolders(folders);
    try {
      return new Preset(
          StepChecker.of(Catalogue.shared(List.of(folders))).bind(PresetFile.read(file)));
    } catch (ScriptException e) {
      throw new CompileException(e);
    } catch (JobException e) {
      throw new IOException(e.getMessage(), e);
    } catch (DocumentException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** A render with the preset's values and settings. {@link Render#input} gives it its inputs. */
  public Render render() {
    return new Render(renderer, chain);
  }

  /** Frees the machine code and the images, as {@link Filter#close} does. */
  @Override
  public void close() {
    renderer.close();
    bitmaps.forEach(Bitmap::close);
  }
}
