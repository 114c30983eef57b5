/**
 * Says what to render: a picture built from filters, values and bitmaps, and the settings of one
 * frame. It holds data only.
 */
@NullMarked
package dev.moire.internal.scene;

import org.jspecify.annotations.NullMarked;
