/**
 * Takes the command line's batch or animation, and gives the same files from an Apache Spark job.
 * The driver checks and plans; each executor compiles for its own CPU, and reads and writes through
 * Hadoop's file systems.
 */
@NullMarked
package dev.moire.internal.spark;

import org.jspecify.annotations.NullMarked;
