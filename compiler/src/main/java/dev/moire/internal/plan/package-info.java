/**
 * Decides how a graph of steps is computed: which steps are fused, which are stored, and on what
 * canvas. It takes a frame as a front end built it, and gives one whose stored steps are stages.
 */
@NullMarked
package dev.moire.internal.plan;

import org.jspecify.annotations.NullMarked;
