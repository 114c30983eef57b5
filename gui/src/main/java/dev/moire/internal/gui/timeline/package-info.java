/**
 * Time in the editor. It takes the project's keys and duration, and gives a bar that plays and
 * scrubs, with a track for each value that has keys.
 */
@NullMarked
package dev.moire.internal.gui.timeline;

import org.jspecify.annotations.NullMarked;
