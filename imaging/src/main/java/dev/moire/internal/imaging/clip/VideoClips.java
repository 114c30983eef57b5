package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.RawFormat;
import dev.moire.internal.imaging.video.RawFrame;
import dev.moire.internal.imaging.video.VideoDecoder;
import dev.moire.internal.imaging.video.VideoFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes clips of the files that ffmpeg decodes. */
final class VideoClips {
  /** Up to this many frames ahead, decoding on is about as quick as starting again. */
  private static final int NEAR = 60;

  private static final String PANORAMA_XMP =
      """
      <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF \
      xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" \
      xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" \
      GPano:ProjectionType="equirectangular" GPano:CroppedAreaLeftPixels="0" \
      GPano:CroppedAreaTopPixels="0" GPano:CroppedAreaImageWidthPixels="WIDTH" \
      GPano:CroppedAreaImageHeightPixels="HEIGHT" GPano:FullPanoWidthPixels="WIDTH" \
      GPano:FullPanoHeightPixels="HEIGHT"/></rdf:RDF></x:xmpmeta>\
      """;

  private VideoClips() {}

  /** The first frame with its clip; empty if the file is no video. */
  static Optional<DecodedImage> read(Path path, Ffmpeg ffmpeg, ImageDecoder limits)
      throws IOException {
    Optional<VideoFile> found;
    try {
      found = open(path, ffmpeg, limits).filter(file -> !file.isStill());
    } catch (Ffmpeg.MissingException e) {
      if (MediaDecoder.isVideoName(path.toString())) {
        throw e;
      }
      return Optional.empty();
    }
    if (found.isEmpty() && MediaDecoder.isVideoName(path.toString())) {
      throw new IOException("ffmpeg finds no video in it; it may be damaged or cut short");
    } else if (found.isEmpty()) {
      return Optional.empty();
    }
    VideoFile file = found.get();
    try (VideoDecoder decoder = file.decode(0)) {
      RawFrame first = decoder.next();
      var clip =
          new Clip(
              path.toString(),
              Clip.Kind.VIDEO,
              file.times(),
              0,
              Optional.of(first.format()),
              Optional.of(file),
              () -> new Frames(file));
      return Optional.of(
          image(first, Clip.Detail.PIXELS, file.isPanorama()).withClip(clip, file.warnings()));
    } catch (ImageException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** One of some numbered images in a format that only ffmpeg reads, such as DPX. */
  static DecodedImage readStill(Path path, Ffmpeg ffmpeg, ImageDecoder stills) throws IOException {
    Optional<VideoFile> file = open(path, ffmpeg, stills);
    if (file.isEmpty()) {
      return stills.read(path);
    }
    try (VideoDecoder decoder = file.get().decode(0)) {
      return image(decoder.next(), Clip.Detail.PIXELS, false);
    }
  }

  private static Optional<VideoFile> open(Path path, Ffmpeg ffmpeg, ImageDecoder limits)
      throws IOException {
    try {
      return VideoFile.open(ffmpeg, path, limits::checkLimits);
    } catch (ImageException tooLarge) {
      throw new IOException(tooLarge.getMessage(), tooLarge);
    }
  }

  static DecodedImage image(RawFrame frame, Clip.Detail detail, boolean panorama) {
    RawFormat format = frame.format();
    var found = new FoundMetadata();
    found.setColourSpace(Optional.of(format.tags().space()));
    if (panorama) {
      found.addXmp(
          PANORAMA_XMP
              .replace("WIDTH", "" + format.width())
              .replace("HEIGHT", "" + format.height())
              .getBytes(StandardCharsets.UTF_8));
    }

    Metadata metadata = found.describe(format.width(), format.height(), format.layout().depth());
    boolean keeps = detail == Clip.Detail.SAMPLES && !format.layout().isRgb();
    return new DecodedImage(
        frame.toPixels(),
        metadata,
        List.of(),
        Optional.empty(),
        keeps ? Optional.of(frame.copy()) : Optional.empty());
  }

  /** Keeps a decoder running, and starts another for a frame that lies behind it or far ahead. */
  private static final class Frames implements Clip.Reader {
    private final VideoFile file;
    private @Nullable VideoDecoder decoder;
    private int next;
    private boolean closed;

    Frames(VideoFile file) {
      this.file = file;
    }

    @Override
    public Optional<DecodedImage> read(int number, Clip.Detail detail) throws IOException {
      VideoDecoder running = decoderFor(number);
      int from = next;
      // After a failure, the next read starts afresh.
      next = Integer.MAX_VALUE;
      for (int passed = from; passed < number; passed++) {
        var _ = running.next();
      }
      RawFrame frame = running.next();
      next = number + 1;
      return Optional.of(image(frame, detail, file.isPanorama()));
    }

    private synchronized VideoDecoder decoderFor(int number) throws IOException {
      if (closed) {
        throw new IOException("it is closed");
      } else if (decoder == null || number < next || (number > next + NEAR && file.isSeekable())) {
        if (decoder != null) {
          decoder.close();
        }
        decoder = file.decode(number);
        next = number;
      }
      return decoder;
    }

    @Override
    public synchronized Optional<String> damage() {
      return decoder == null ? Optional.empty() : decoder.damage();
    }

    @Override
    public synchronized void close() {
      closed = true;
      if (decoder != null) {
        decoder.close();
      }
    }
  }
}
