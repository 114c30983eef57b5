package dev.moire.internal.spark;

import dev.moire.internal.syntax.Source;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * All that an executor needs for a job, so that it reads no file of the driver's.
 *
 * @param preset the document as JSON, with the paths of the driver
 * @param scripts by the index of their steps
 * @param called the scripts that the steps may mean by each name that they call
 * @param images the files that steps name, by their paths on the driver
 * @param inputs the images and clips of an animation
 */
record Shipment(
    UUID id,
    String preset,
    Map<Integer, Text> scripts,
    ShippedOutput output,
    Map<String, List<Text>> called,
    Map<String, Broadcast<byte[]>> images,
    List<Media> inputs,
    Broadcast<SerializableConfiguration> hadoop)
    implements Serializable {

  /**
   * An input. A still travels as its bytes, and each executor fetches a clip for itself.
   *
   * @param path in Hadoop's terms
   */
  record Media(String path, @Nullable Broadcast<byte[]> still) implements Serializable {}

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
