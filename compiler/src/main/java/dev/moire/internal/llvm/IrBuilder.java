package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAShr;
import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBinOp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFCmp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFNeg;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildNeg;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMConstNull;
import static org.bytedeco.llvm.global.LLVM.LLVMFAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMFDiv;
import static org.bytedeco.llvm.global.LLVM.LLVMFMul;
import static org.bytedeco.llvm.global.LLVM.LLVMFPExt;
import static org.bytedeco.llvm.global.LLVM.LLVMFPToSI;
import static org.bytedeco.llvm.global.LLVM.LLVMFPTrunc;
import static org.bytedeco.llvm.global.LLVM.LLVMFSub;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFunctionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGlobalGetValueType;
import static org.bytedeco.llvm.global.LLVM.LLVMIntEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMIntNE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntULT;
import static org.bytedeco.llvm.global.LLVM.LLVMLShr;
import static org.bytedeco.llvm.global.LLVM.LLVMMul;
import static org.bytedeco.llvm.global.LLVM.LLVMOr;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOLE;
import static org.bytedeco.llvm.global.LLVM.LLVMRealOLT;
import static org.bytedeco.llvm.global.LLVM.LLVMRealUNE;
import static org.bytedeco.llvm.global.LLVM.LLVMSExt;
import static org.bytedeco.llvm.global.LLVM.LLVMSIToFP;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMShl;
import static org.bytedeco.llvm.global.LLVM.LLVMSub;
import static org.bytedeco.llvm.global.LLVM.LLVMTrunc;
import static org.bytedeco.llvm.global.LLVM.LLVMUIToFP;
import static org.bytedeco.llvm.global.LLVM.LLVMURem;
import static org.bytedeco.llvm.global.LLVM.LLVMXor;
import static org.bytedeco.llvm.global.LLVM.LLVMZExt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Appends instructions to one function. Arithmetic follows the type of its operands, and a scalar
 * that meets a vector is spread over its lanes. A plain number stands for a constant of the other
 * operand's type. No instruction carries a fast-math flag.
 */
public final class IrBuilder {
  final IrModule module;
  final LLVMBuilderRef builder;
  final IrFunction function;
  private final Flow flow;
  private final Memory memory;
  private final Vectors vectors;

  IrBuilder(IrModule module, LLVMBuilderRef builder, IrFunction function) {
    this.module = module;
    this.builder = builder;
    this.function = function;
    this.flow = new Flow(this);
    this.memory = new Memory(this);
    this.vectors = new Vectors(this);
  }

  public Flow flow() {
    return flow;
  }

  public Memory memory() {
    return memory;
  }

  public Vectors vectors() {
    return vectors;
  }

  /** The constant of a type that is nearest to a number. */
  public IrValue number(IrType type, double value) {
    long bits =
        switch (type.element()) {
          case FLOAT_32 -> Float.floatToRawIntBits((float) value);
          case FLOAT_64 -> Double.doubleToRawLongBits(value);
          default -> (long) value;
        };
    return widen(module.constant(type.times(0), bits), type.lanes());
  }

  public IrValue i32(int value) {
    return module.constant(IrType.I32, value);
  }

  public IrValue i64(long value) {
    return module.constant(IrType.I64, value);
  }

  public IrValue f32(double value) {
    return number(IrType.F32, value);
  }

  public IrValue truth(boolean value) {
    return module.constant(IrType.I1, value ? 1 : 0);
  }

  public IrValue zero(IrType type) {
    return new IrValue(LLVMConstNull(module.type(type)), type);
  }

  /** A scalar constant with the element type of a value. */
  public IrValue like(IrValue other, double value) {
    return number(other.type().times(0), value);
  }

  /** A scalar in each of some lanes. A vector stays as it is, as does anything for 0 lanes. */
  public IrValue widen(IrValue value, int lanes) {
    return value.isVector() || lanes == 0 ? value : vectors.splat(value, lanes);
  }

  /** Each value with the lanes of its type. */
  public List<IrValue> widen(List<IrValue> values, List<IrType> types) {
    List<IrValue> widened = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      widened.add(widen(values.get(i), types.get(i).lanes()));
    }
    return widened;
  }

  public IrValue add(IrValue p, IrValue q) {
    return binary(p.type().isFloat() ? LLVMFAdd : LLVMAdd, p, q);
  }

  public IrValue add(IrValue p, double q) {
    return add(p, like(p, q));
  }

  public IrValue sub(IrValue p, IrValue q) {
    return binary(p.type().isFloat() ? LLVMFSub : LLVMSub, p, q);
  }

  public IrValue mul(IrValue p, IrValue q) {
    return binary(p.type().isFloat() ? LLVMFMul : LLVMMul, p, q);
  }

  public IrValue mul(IrValue p, double q) {
    return mul(p, like(p, q));
  }

  /** Floats only. */
  public IrValue div(IrValue p, IrValue q) {
    return binary(LLVMFDiv, p, q);
  }

  /** Scalar integers only; the divisor must be positive. */
  public IrValue remainder(IrValue p, IrValue q) {
    return binary(LLVMURem, p, q);
  }

  public IrValue neg(IrValue p) {
    return new IrValue(
        p.type().isFloat() ? LLVMBuildFNeg(builder, p.ref, "") : LLVMBuildNeg(builder, p.ref, ""),
        p.type());
  }

  public IrValue and(IrValue p, IrValue q) {
    return binary(LLVMAnd, p, q);
  }

  public IrValue or(IrValue p, IrValue q) {
    return binary(LLVMOr, p, q);
  }

  public IrValue xor(IrValue p, IrValue q) {
    return binary(LLVMXor, p, q);
  }

  public IrValue not(IrValue p) {
    return xor(p, like(p, -1));
  }

  /** The count of a shift must be below the width. */
  public IrValue shl(IrValue p, IrValue count) {
    return binary(LLVMShl, p, count);
  }

  public IrValue shr(IrValue p, IrValue count) {
    return binary(LLVMAShr, p, count);
  }

  public IrValue ushr(IrValue p, IrValue count) {
    return binary(LLVMLShr, p, count);
  }

  /** Integers compare as signed. With NaN, only {@link #ne} is true. */
  public IrValue lt(IrValue p, IrValue q) {
    return compare(LLVMRealOLT, LLVMIntSLT, p, q);
  }

  public IrValue le(IrValue p, IrValue q) {
    return compare(LLVMRealOLE, LLVMIntSLE, p, q);
  }

  public IrValue eq(IrValue p, IrValue q) {
    return compare(LLVMRealOEQ, LLVMIntEQ, p, q);
  }

  public IrValue ne(IrValue p, IrValue q) {
    return compare(LLVMRealUNE, LLVMIntNE, p, q);
  }

  /** Compares integers as unsigned. */
  public IrValue below(IrValue p, IrValue q) {
    return compare(LLVMRealOLT, LLVMIntULT, p, q);
  }

  public IrValue select(IrValue condition, IrValue p, IrValue q) {
    int lanes = Math.max(condition.lanes(), Math.max(p.lanes(), q.lanes()));
    return new IrValue(
        LLVMBuildSelect(builder, condition.ref, widen(p, lanes).ref, widen(q, lanes).ref, ""),
        p.type().times(lanes));
  }

  /** {@code p < q ? p : q}, so NaN gives {@code q}. */
  public IrValue min(IrValue p, IrValue q) {
    return select(lt(p, q), p, q);
  }

  /** {@code p > q ? p : q}, so NaN gives {@code q}. */
  public IrValue max(IrValue p, IrValue q) {
    return select(lt(q, p), p, q);
  }

  /** NaN gives the low end. */
  public IrValue clamp(IrValue p, double low, double high) {
    return min(max(p, like(p, low)), like(p, high));
  }

  /**
   * Converts each lane to another element type. Integers are signed, but for I1. A float that an
   * integer cannot hold gives some integer, never poison.
   */
  public IrValue convert(IrValue p, IrType element) {
    IrType from = p.type();
    IrType to = element.times(p.lanes());
    if (from.equals(to)) {
      return p;
    }
    boolean grows = from.bits() < to.bits();
    int opcode;
    if (from.isFloat()) {
      opcode = !to.isFloat() ? LLVMFPToSI : grows ? LLVMFPExt : LLVMFPTrunc;
    } else if (from.bits() == 1) {
      opcode = to.isFloat() ? LLVMUIToFP : LLVMZExt;
    } else {
      opcode = to.isFloat() ? LLVMSIToFP : grows ? LLVMSExt : LLVMTrunc;
    }
    LLVMValueRef result = LLVMBuildCast(builder, opcode, p.ref, module.type(to), "");
    return new IrValue(opcode == LLVMFPToSI ? LLVMBuildFreeze(builder, result, "") : result, to);
  }

  /** The same float, which LLVM's passes will not trace back to what it was made from. */
  public IrValue opaque(IrValue p) {
    return intrinsic("llvm.arithmetic.fence", p);
  }

  /** The same bits as another type of the same size. */
  public IrValue reinterpret(IrValue p, IrType type) {
    return new IrValue(LLVMBuildBitCast(builder, p.ref, module.type(type), ""), type);
  }

  /** Calls an intrinsic, such as {@code llvm.sqrt}, whose operands and result have one type. */
  public IrValue intrinsic(String name, IrValue... operands) {
    IrType type = operands[0].type().times(IrValue.lanes(List.of(operands)));
    return intrinsic(
        name,
        type,
        List.of(type),
        widen(List.of(operands), Collections.nCopies(operands.length, type)));
  }

  /** Calls an intrinsic that is overloaded on some types. */
  public IrValue intrinsic(
      String name, IrType result, List<IrType> overloads, List<IrValue> operands) {
    LLVMValueRef callee = module.intrinsic(name, overloads);
    return new IrValue(
        LLVMBuildCall2(
            builder,
            LLVMGlobalGetValueType(callee),
            callee,
            module.refs(operands),
            operands.size(),
            ""),
        result);
  }

  public List<IrValue> call(IrFunction callee, List<IrValue> arguments) {
    List<IrValue> passed = widen(arguments, callee.parameters);
    LLVMValueRef call =
        LLVMBuildCall2(builder, callee.type, callee.ref, module.refs(passed), passed.size(), "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(callee.ref));
    List<IrValue> results = new ArrayList<>();
    for (IrType type : callee.results) {
      results.add(new IrValue(LLVMBuildExtractValue(builder, call, results.size(), ""), type));
    }
    return results;
  }

  /** Calls a C function through a pointer. */
  public IrValue callPointer(IrValue pointer, IrType result, List<IrValue> arguments) {
    List<IrType> parameters = arguments.stream().map(IrValue::type).toList();
    LLVMTypeRef type =
        LLVMFunctionType(module.type(result), module.types(parameters), parameters.size(), 0);
    return new IrValue(
        LLVMBuildCall2(builder, type, pointer.ref, module.refs(arguments), arguments.size(), ""),
        result);
  }

  IrValue binary(int opcode, IrValue p, IrValue q) {
    int lanes = Math.max(p.lanes(), q.lanes());
    return new IrValue(
        LLVMBuildBinOp(builder, opcode, widen(p, lanes).ref, widen(q, lanes).ref, ""),
        p.type().times(lanes),
        p.type().bits() == 1 ? new IrValue.Logic(opcode, p, q) : null);
  }

  private IrValue compare(int floats, int integers, IrValue p, IrValue q) {
    int lanes = Math.max(p.lanes(), q.lanes());
    LLVMValueRef left = widen(p, lanes).ref;
    LLVMValueRef right = widen(q, lanes).ref;
    return new IrValue(
        p.type().isFloat()
            ? LLVMBuildFCmp(builder, floats, left, right, "")
            : LLVMBuildICmp(builder, integers, left, right, ""),
        IrType.I1.times(lanes));
  }
}
