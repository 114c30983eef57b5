/**
 * Takes a document, which is filters with their values, wires and settings as text, and its images.
 * Gives the frames to render, the same for the command line, the editor, a cluster and the API.
 */
@NullMarked
package dev.moire.internal.document;

import org.jspecify.annotations.NullMarked;
