package dev.moire.internal.bench;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.scene.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The checkout, a temporary folder in which the peers run, and the making of test pictures. */
final class Workspace implements AutoCloseable {
  private final Path root;
  private final Path folder;
  private final Optional<Path> pictures;
  private final MoireRenderer renderer = new MoireRenderer(Level.HOST);

  Workspace(Path root, Optional<Path> pictures) throws IOException {
    this.root = root.toAbsolutePath();
    this.pictures = pictures.map(Path::toAbsolutePath);
    if (pictures.isPresent()) {
      Files.createDirectories(pictures.get());
    }
    this.folder = Files.createTempDirectory("moire-bench");
    // A hook, so that Ctrl-C leaves nothing behind either.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder)));
  }

  /** A file of the checkout. */
  Path source(String name) {
    return root.resolve(name);
  }

  /** The script of a workload that has one step. */
  Path script(Workload workload) {
    return script(workload.toString());
  }

  private Path script(String step) {
    return source("bench/filters/" + step + ".mm");
  }

  /** A workload at its defaults. Each later step takes the one before, as with {@code --then}. */
  Picture picture(Workload workload, List<PixelBuffer> images) {
    List<String> steps = workload.steps();
    Picture picture = MoireRenderer.bind(MoireRenderer.check(script(steps.getFirst())), images);
    for (String step : steps.subList(1, steps.size())) {
      picture =
          MoireRenderer.bindPictures(
              MoireRenderer.check(script(step)), List.of(new Picture.Layer(picture)));
    }
    return picture;
  }

  /** The name of a JPEG like a photograph, which is made when it is first asked for. */
  String photo(int width, int height) {
    String name = "photo-" + width + "x" + height + ".jpg";
    if (!Files.exists(file(name))) {
      try (PixelBuffer photo = scene(width, height, 0)) {
        write(photo, name);
      }
    }
    return name;
  }

  /** The name of a folder with links to a file, named 1.jpg, 2.jpg and so on. */
  String copies(String photo, int count) {
    String name = count + "-of-" + photo.replace('.', '-');
    try {
      if (!Files.exists(file(name))) {
        Files.createDirectory(file(name));
        for (int number = 1; number <= count; number++) {
          Files.createLink(file(name).resolve(number + ".jpg"), file(photo));
        }
      }
      return name;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Checks two JPEG files against each other, and removes them. */
  void compare(String name, String ours, String theirs) {
    compare(name, ours, theirs, Agreement.COARSE_BLOCK);
  }

  /** The same for any images, by the means of blocks with this side. */
  void compare(String name, String ours, String theirs, int block) {
    try (PixelBuffer expected = take(ours);
        PixelBuffer actual = take(theirs)) {
      keep(name, expected, actual);
      Agreement.requireOfBlocks(expected, actual, block);
    }
  }

  /** A file of the temporary folder. */
  Path file(String name) {
    return folder.resolve(name);
  }

  Invocation command(Object... words) {
    return new Invocation(folder, Stream.of(words).map(Object::toString).toList(), Map.of());
  }

  /** An opaque picture like a photograph; each variant is another one. */
  PixelBuffer scene(int width, int height, int variant) {
    Picture scene =
        MoireRenderer.bind(MoireRenderer.check(source("bench/inputs/scene.mm")), List.of());
    return renderer.image(scene, variant + 0.5f, width, height);
  }

  /** Writes an image file in the format that its name asks for. */
  void write(PixelBuffer image, String name) {
    ImageEncoder.of(FileFormat.ofFileName(name).orElseThrow()).write(image, file(name));
  }

  /** Saves two pictures that are about to be compared, if the user has named a folder for them. */
  void keep(String name, PixelBuffer ours, PixelBuffer theirs) {
    pictures.ifPresent(
        kept -> {
          write(ours, kept.resolve(name + ".moire.png").toString());
          write(theirs, kept.resolve(name + ".png").toString());
        });
  }

  /** Reads a peer's image file and removes it, so that it cannot pass for a later one's. */
  PixelBuffer take(String name) {
    try {
      return new ImageDecoder().read(file(name)).pixels();
    } catch (ImageException e) {
      throw new BenchmarkException("its output cannot be read: " + e.getMessage(), e);
    } finally {
      remove(file(name));
    }
  }

  /** Writes bare RGBA bytes. */
  void writeRaw(PixelBuffer image, String name) {
    try {
      Files.write(file(name), image.pixels().toArray(ValueLayout.JAVA_BYTE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@link #take}, for bare RGBA bytes. */
  PixelBuffer takeRaw(String name, int width, int height) {
    try {
      byte[] bytes = Files.readAllBytes(file(name));
      if (bytes.length != (long) width * height * PixelFormat.U8.bytesPerPixel()) {
        throw new BenchmarkException("its output has " + bytes.length + " bytes, unlike Moire's");
      }
      PixelBuffer image = PixelBuffer.allocate(width, height, PixelFormat.U8);
      image.pixels().copyFrom(MemorySegment.ofArray(bytes));
      return image;
    } catch (IOException e) {
      throw new BenchmarkException("its output cannot be read: " + e.getMessage(), e);
    } finally {
      remove(file(name));
    }
  }

  /** Removes a file or a folder with all in it, if it exists. */
  private static void remove(Path top) {
    if (!Files.exists(top)) {
      return;
    }
    try (Stream<Path> tree = Files.walk(top)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    renderer.close();
  }
}
