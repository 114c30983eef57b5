/**
 * The steps as a list and as a graph, and the history of both. It takes the project, and gives the
 * user's commands on steps, wires and snapshots to the model.
 */
@NullMarked
package dev.moire.internal.gui.steps;

import org.jspecify.annotations.NullMarked;
