/**
 * What the user is working on: an image, a stack of scripts with their values, and the render
 * settings. It takes edits on the UI thread, and gives the job to render and the document to save.
 */
@NullMarked
package dev.moire.internal.gui.model;

import org.jspecify.annotations.NullMarked;
