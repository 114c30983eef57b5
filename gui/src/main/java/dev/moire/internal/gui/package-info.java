/**
 * The live editor's way in. It takes the arguments of {@code moire gui}, and gives a window or the
 * reason why there cannot be one.
 */
@NullMarked
package dev.moire.internal.gui;

import org.jspecify.annotations.NullMarked;
