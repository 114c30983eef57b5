/**
 * The controls made from a filter's parameters, and those of the render settings. It takes the
 * selected step and the document, and gives them the values that the user chooses.
 */
@NullMarked
package dev.moire.internal.gui.controls;

import org.jspecify.annotations.NullMarked;
