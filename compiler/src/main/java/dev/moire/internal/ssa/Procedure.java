package dev.moire.internal.ssa;

import java.util.List;

/**
 * A block with parameters and results.
 *
 * @param registers one more than the highest register number
 */
public record Procedure(
    String name,
    List<Value.Register> parameters,
    List<Statement> body,
    List<Value> results,
    int registers) {}
