package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.video.RawFrame;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.video.VideoContainer;
import dev.moire.internal.imaging.video.VideoEncoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Writes video through ffmpeg. */
final class VideoWriter implements AnimationSink.Encoder {
  private final VideoSignal signal;
  private final VideoEncoder encoder;

  VideoWriter(VideoContainer container, Path output, AnimationSettings settings)
      throws IOException {
    Optional<VideoEncoder.Source> source =
        settings
            .origin()
            .flatMap(
                origin ->
                    origin
                        .clip()
                        .file()
                        .map(file -> new VideoEncoder.Source(file, origin.start(), origin.tags())));
    VideoCodec codec =
        container.choose(
            settings.codec(), source.map(VideoEncoder.Source::file), settings.ffmpeg());
    int quality = settings.quality();
    signal =
        VideoSignal.of(
            settings, layout -> codec.layout(layout, quality), codec.isLossless(quality));
    encoder =
        new VideoEncoder(
            settings.ffmpeg(),
            new VideoEncoder.Settings(
                container,
                codec,
                quality,
                settings.effort(),
                VideoEncoder.formatFor(codec, signal.format()),
                settings.times(),
                settings.metadata().staysWholeSphere()),
            source,
            output);
  }

  @Override
  public AnimationSink.Intake intake() {
    return signal.intake();
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    add(number, frame, Optional.empty());
  }

  @Override
  public void add(int number, PixelBuffer frame, Optional<RawFrame> source) throws IOException {
    encoder.add(frame, source);
  }

  @Override
  public void finish() throws IOException {
    encoder.finish();
  }

  @Override
  public void abort() {
    encoder.close();
  }
}
