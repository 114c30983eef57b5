package dev.moire.internal.spark;

import dev.moire.internal.job.SetupKey;
import dev.moire.internal.syntax.Source;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * All that an executor needs for a job, so that it reads no file of the driver's.
 *
 * @param words the command line, for its output options
 * @param called the scripts that the steps may mean by each name that they call
 * @param images the files that steps name, by their paths on the driver
 * @param inputs the images of an animation
 */
record Shipment(
    UUID id,
    List<String> words,
    List<Step> steps,
    Map<SetupKey, String> setup,
    Map<String, List<Text>> called,
    Map<String, Broadcast<byte[]>> images,
    List<Broadcast<byte[]>> inputs,
    Broadcast<SerializableConfiguration> hadoop)
    implements Serializable {
  /** A script, and its values and image files as {@code -D} spells them. */
  record Step(Text script, boolean inline, Map<String, String> values) implements Serializable {}

  /** A {@link Source} that can travel. */
  record Text(String name, String text) implements Serializable {
    static Text of(Source source) {
      return new Text(source.name(), source.text());
    }

    Source source() {
      return new Source(name, text);
    }
  }
}
