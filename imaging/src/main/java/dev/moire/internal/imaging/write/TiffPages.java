package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Set;

/** Writes each frame as a page of one TIFF file, at its own size. */
final class TiffPages implements AnimationSink.Encoder {
  private final FileChannel file;
  private final AnimationSettings settings;

  /** Where the offset of the next page belongs; at first, in the header. */
  private long link = 4;

  TiffPages(FileChannel file, AnimationSettings settings) throws IOException {
    this.file = file;
    this.settings = settings;
    Channels.newOutputStream(file)
        .write(new DirectoryWriter(ByteOrder.nativeOrder(), Field.LONG, Set.of()).header(0));
  }

  @Override
  public AnimationSink.Intake intake() {
    return settings.tagged(PixelFormat.F32);
  }

  @Override
  public boolean hasOneSize() {
    return false;
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    ColourSpace space = intake().space();
    var writer =
        new TiffWriter(
            StoredChannels.of(settings.metadata().isGrey() && space.suitsGrey(), false)
                .widenedFor(frame),
            settings.metadata().forOutput(frame.width(), frame.height(), space),
            TiffWriter.CLASSIC_LIMIT);
    link =
        writer.append(
            new StripCompressor(Strips.of(frame), Runtime.getRuntime().availableProcessors()),
            link,
            file);
  }
}
