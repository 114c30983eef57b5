package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.metadata.Metadata;
import java.util.List;

/**
 * What a file says of itself, with no pixels decoded.
 *
 * @param format its usual name, such as {@code JPEG XL}
 * @param frames of an animation, or pages
 * @param warnings what reading it would leave out, each a clause about "it"
 */
public record ImageSummary(
    String format, ImageHeader header, int frames, Metadata metadata, List<String> warnings) {}
