/**
 * Takes a recipe and many inputs, and gives one output for each. Naming and converting know no file
 * system, so that a cluster can share them; finding, planning and running are for local files.
 */
@NullMarked
package dev.moire.internal.job.batch;

import org.jspecify.annotations.NullMarked;
