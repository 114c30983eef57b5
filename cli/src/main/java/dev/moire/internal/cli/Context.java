package dev.moire.internal.cli;

import dev.moire.internal.scene.Cancellation;
import java.nio.file.Path;

/**
 * What a command runs in.
 *
 * @param cancellation thrown by Ctrl-C
 * @param ownFilters the folder of the user's own filters
 */
public record Context(Terminal terminal, Cancellation cancellation, Path ownFilters) {}
