/**
 * Takes a document and many inputs, and gives one output for each. Naming, planning and converting
 * suit any file system, so that a cluster can share them; finding and running are for local files.
 */
@NullMarked
package dev.moire.internal.job.batch;

import org.jspecify.annotations.NullMarked;
