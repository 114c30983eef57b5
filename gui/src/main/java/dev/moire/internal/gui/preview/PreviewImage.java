package dev.moire.internal.gui.preview;

import dev.moire.internal.scene.Frame;
import java.nio.IntBuffer;
import java.time.Duration;

/**
 * The visible area of a view, rendered.
 *
 * @param pixels opaque ARGB, row after row; valid only while the listener that is given them runs
 * @param time what the last pass with a sample for each pixel took, compilation aside
 */
record PreviewImage(
    Frame frame, PreviewGeometry view, IntBuffer pixels, Quality quality, Duration time) {}
