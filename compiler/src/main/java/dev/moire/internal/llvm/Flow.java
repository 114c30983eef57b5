package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddIncoming;
import static org.bytedeco.llvm.global.LLVM.LLVMAppendBasicBlockInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCondBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPhi;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInsertBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetLastBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMMDStringInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMMoveBasicBlockAfter;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderAtEnd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Structured branches and loops on scalar conditions, with their phis. */
public final class Flow {
  /** How often a condition holds, which decides where code and spills are placed. */
  public enum Odds {
    SELDOM,
    UNKNOWN,
    MOSTLY
  }

  /** What a loop's header gives: whether to go on, and how to compute the next state if so. */
  public record Round(IrValue proceed, List<IrValue> results, Supplier<List<IrValue>> body) {}

  private final IrBuilder b;

  Flow(IrBuilder b) {
    this.b = b;
    enter(newBlock("entry"));
  }

  /** The values of whichever side runs. One that is a vector on either side is one on both. */
  public List<IrValue> branch(
      IrValue condition,
      Odds odds,
      Supplier<List<IrValue>> then,
      Supplier<List<IrValue>> otherwise) {
    return join(condition, odds, then, _ -> otherwise.get());
  }

  /** The values of some code if the condition holds, and else zeros. */
  public List<IrValue> orZeros(IrValue condition, Odds odds, Supplier<List<IrValue>> then) {
    return join(
        condition, odds, then, values -> values.stream().map(v -> b.zero(v.type())).toList());
  }

  public void either(IrValue condition, Odds odds, Runnable then, Runnable otherwise) {
    branch(condition, odds, () -> nothingAfter(then), () -> nothingAfter(otherwise));
  }

  public void when(IrValue condition, Odds odds, Runnable then) {
    either(condition, odds, then, () -> {});
  }

  /** Loops over a state, which keeps its initial types, and gives the results of the last round. */
  public List<IrValue> loop(List<IrValue> initial, Function<List<IrValue>, Round> header) {
    LLVMBasicBlockRef before = current();
    LLVMBasicBlockRef head = newBlock("loop");
    LLVMBuildBr(b.builder, head);
    enter(head);
    List<IrValue> state = initial.stream().map(value -> phi(value.type())).toList();
    addIncoming(state, initial, before);
    Round round = header.apply(state);
    LLVMBasicBlockRef body = newBlock("body");
    LLVMBasicBlockRef after = newBlock("done");
    LLVMBuildCondBr(b.builder, round.proceed.ref, body, after);
    enter(body);
    List<IrValue> next = b.widen(round.body.get(), types(state));
    addIncoming(state, next, current());
    LLVMBuildBr(b.builder, head);
    enter(after);
    return round.results;
  }

  /** Runs a body for each integer from {@code first} up to, but without, {@code limit}. */
  public void count(IrValue first, IrValue limit, int step, Consumer<IrValue> body) {
    loop(
        List.of(first),
        state ->
            new Round(
                b.lt(state.getFirst(), limit),
                List.of(),
                () -> {
                  body.accept(state.getFirst());
                  return List.of(b.add(state.getFirst(), step));
                }));
  }

  /** Takes a state through a body once for each integer from 0 up to, but without, a count. */
  public List<IrValue> repeat(
      IrValue count,
      List<IrValue> initial,
      BiFunction<IrValue, List<IrValue>, List<IrValue>> body) {
    List<IrValue> counted = new ArrayList<>(initial);
    counted.addFirst(b.zero(count.type()));
    return loop(
        counted,
        all -> {
          List<IrValue> state = all.subList(1, all.size());
          return new Round(
              b.lt(all.getFirst(), count),
              state,
              () -> {
                List<IrValue> next = new ArrayList<>(body.apply(all.getFirst(), state));
                next.addFirst(b.add(all.getFirst(), 1));
                return next;
              });
        });
  }

  /** Goes on in a new basic block. */
  public void split() {
    LLVMBasicBlockRef next = newBlock("more");
    LLVMBuildBr(b.builder, next);
    enter(next);
  }

  private List<IrValue> join(
      IrValue condition,
      Odds odds,
      Supplier<List<IrValue>> then,
      UnaryOperator<List<IrValue>> otherwise) {
    LLVMBasicBlockRef first = newBlock("then");
    LLVMBasicBlockRef second = newBlock("else");
    weigh(LLVMBuildCondBr(b.builder, condition.ref, first, second), odds);
    enter(first);
    List<IrValue> thenValues = then.get();
    LLVMBasicBlockRef thenEnd = current();
    enter(second);
    List<IrValue> otherValues = otherwise.apply(thenValues);
    LLVMBasicBlockRef otherEnd = current();

    LLVMBasicBlockRef after = newBlock("join");
    otherValues = b.widen(otherValues, types(thenValues));
    LLVMBuildBr(b.builder, after);
    LLVMPositionBuilderAtEnd(b.builder, thenEnd);
    thenValues = b.widen(thenValues, types(otherValues));
    LLVMBuildBr(b.builder, after);
    enter(after);
    List<IrValue> phis = thenValues.stream().map(value -> phi(value.type())).toList();
    addIncoming(phis, thenValues, thenEnd);
    addIncoming(phis, otherValues, otherEnd);
    return phis;
  }

  private void weigh(LLVMValueRef branch, Odds odds) {
    if (odds != Odds.UNKNOWN) {
      String name = "branch_weights";
      int weight = odds == Odds.MOSTLY ? 1_000_000 : 1;
      b.module.annotate(
          branch,
          "prof",
          List.of(
              LLVMMDStringInContext(b.module.context, name, name.length()),
              b.i32(weight).ref,
              b.i32(1000).ref));
    }
  }

  private IrValue phi(IrType type) {
    return new IrValue(LLVMBuildPhi(b.builder, b.module.type(type), ""), type);
  }

  private static void addIncoming(
      List<IrValue> phis, List<IrValue> values, LLVMBasicBlockRef from) {
    for (int i = 0; i < phis.size(); i++) {
      LLVMAddIncoming(phis.get(i).ref, values.get(i).ref, from, 1);
    }
  }

  private static List<IrType> types(List<IrValue> values) {
    return values.stream().map(IrValue::type).toList();
  }

  private static List<IrValue> nothingAfter(Runnable code) {
    code.run();
    return List.of();
  }

  private LLVMBasicBlockRef newBlock(String name) {
    return LLVMAppendBasicBlockInContext(b.module.context, b.function.ref, name);
  }

  /** Blocks are listed in the order in which they are filled. */
  private void enter(LLVMBasicBlockRef block) {
    LLVMBasicBlockRef last = LLVMGetLastBasicBlock(b.function.ref);
    if (!last.equals(block)) {
      LLVMMoveBasicBlockAfter(block, last);
    }
    LLVMPositionBuilderAtEnd(b.builder, block);
  }

  private LLVMBasicBlockRef current() {
    return LLVMGetInsertBlock(b.builder);
  }
}
