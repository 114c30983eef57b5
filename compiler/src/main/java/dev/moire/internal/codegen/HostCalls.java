package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Term;
import java.util.List;

/**
 * The calls back into Java, as {@code i32 host(ptr context, i32 site, i32 words)}. The operands are
 * in the thread's messages. Each site has its own message: a handle, then the operands that gave
 * it. Unless that handle is 0, equal operands need no call. The message to print comes last.
 */
public final class HostCalls {
  private final Activation at;
  private final IrBuilder b;

  HostCalls(Activation at) {
    this.at = at;
    this.b = at.b;
  }

  /** The first word of a site's message; for the number after the last site, that of printing. */
  public static int messageStart(Program program, int site) {
    int start = 0;
    for (Program.Site before : program.sites().subList(0, site)) {
      start += 1 + Term.flatten(before.arguments()).size();
    }
    return start;
  }

  IrValue makeMap(int site, List<IrValue> operands) {
    int start = messageStart(at.generator.program, site);
    IrValue known = b.memory().load(IrType.I32, word(start));
    IrValue same = b.ne(known, b.i32(0));
    for (int i = 0; i < operands.size(); i++) {
      same =
          b.and(
              same,
              b.eq(
                  b.reinterpret(operands.get(i), IrType.I32),
                  b.memory().load(IrType.I32, word(start + 1 + i))));
    }
    return b.flow()
        .branch(
            same,
            Flow.Odds.MOSTLY,
            () -> List.of(known),
            () -> List.of(call(site, start + 1, operands)))
        .getFirst();
  }

  List<IrValue> print(List<IrValue> operands) {
    int afterSites = at.generator.program.sites().size();
    call(afterSites, messageStart(at.generator.program, afterSites), operands);
    return List.of();
  }

  private IrValue call(int site, int start, List<IrValue> operands) {
    for (int i = 0; i < operands.size(); i++) {
      b.memory().store(operands.get(i), word(start + i));
    }
    return b.callPointer(
        at.fixed(ThreadField.HOST),
        IrType.I32,
        List.of(at.context, b.i32(site), b.i32(operands.size())));
  }

  private IrValue word(int index) {
    return b.memory().offset(at.fixed(ThreadField.MESSAGES), (long) index * Integer.BYTES);
  }
}
