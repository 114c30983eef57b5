/**
 * Takes and gives the raw frames of video, with their times and colour tags. It runs {@code ffmpeg}
 * and {@code ffprobe} for containers and codecs, and itself converts between YCbCr and RGBA.
 */
@NullMarked
package dev.moire.internal.imaging.video;

import org.jspecify.annotations.NullMarked;
