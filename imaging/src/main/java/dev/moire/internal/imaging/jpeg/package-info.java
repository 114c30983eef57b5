/**
 * The JPEG container, and two interchangeable codecs: libjpeg-turbo and the JDK's. It takes
 * compressed bytes and gives 8-bit pixels, and the reverse.
 */
@NullMarked
package dev.moire.internal.imaging.jpeg;

import org.jspecify.annotations.NullMarked;
