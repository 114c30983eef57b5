package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The files whose names fit a pattern such as {@code f%04d.png}, in the order of their numbers. */
final class NumberedImages {
  private NumberedImages() {}

  static DecodedImage read(Path pattern, MediaDecoder decoder) {
    FrameNames names = FrameNames.of(String.valueOf(pattern.getFileName()), 1);
    int[] numbers;
    try (Stream<Path> files = Files.list(pattern.toAbsolutePath().resolveSibling(""))) {
      numbers =
          files
              .flatMapToInt(file -> names.number(file.getFileName().toString()).stream())
              .sorted()
              .toArray();
    } catch (IOException e) {
      throw ImageException.about(pattern.toString(), e);
    }
    if (numbers.length == 0) {
      throw new ImageException(pattern + ": no file has a name like " + names.name(1));
    }
    List<String> gap =
        IntStream.range(1, numbers.length)
            .filter(i -> numbers[i] != numbers[i - 1] + 1)
            .mapToObj(
                i ->
                    "it has gaps, which are closed; the first is " + names.name(numbers[i - 1] + 1))
            .limit(1)
            .toList();
    Clip.Reader reader =
        (index, _) -> {
          Path file = pattern.resolveSibling(names.name(numbers[index]));
          return Optional.of(
              ImageDecoder.mayBeVideo(file)
                  ? VideoClips.readStill(file, decoder.ffmpeg(), decoder.stills())
                  : decoder.stills().read(file));
        };
    return MediaDecoder.firstFrame(
        Clip.untimed(pattern.toString(), Clip.Kind.NUMBERED, numbers.length, () -> reader), gap);
  }
}
