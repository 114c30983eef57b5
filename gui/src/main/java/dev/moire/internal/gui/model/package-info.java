/**
 * What the user is working on: one immutable project, its history, and the edits that lead from one
 * project to the next. It takes those edits on the UI thread, and gives the job to render.
 */
@NullMarked
package dev.moire.internal.gui.model;

import org.jspecify.annotations.NullMarked;
