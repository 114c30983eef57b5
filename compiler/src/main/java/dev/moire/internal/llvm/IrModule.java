package dev.moire.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAddGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildRet;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildRetVoid;
import static org.bytedeco.llvm.global.LLVM.LLVMConstArray2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMContextCreate;
import static org.bytedeco.llvm.global.LLVM.LLVMContextDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeModule;
import static org.bytedeco.llvm.global.LLVM.LLVMDoubleTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMFastCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMFloatTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDKindIDInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetParam;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMGetReturnType;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInternalLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMLookupIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMMDNodeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMModuleCreateWithNameInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPrintModuleToString;
import static org.bytedeco.llvm.global.LLVM.LLVMPrivateLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMReturnStatusAction;
import static org.bytedeco.llvm.global.LLVM.LLVMSetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMSetFunctionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMSetGlobalConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInitializer;
import static org.bytedeco.llvm.global.LLVM.LLVMSetLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMSetMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVectorType;
import static org.bytedeco.llvm.global.LLVM.LLVMVerifyModule;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** A module with a context of its own, so that threads can build modules side by side. */
public final class IrModule implements AutoCloseable {
  /** Builds the body of a function from its parameters, and gives its results. */
  @FunctionalInterface
  public interface Body {
    List<IrValue> build(IrBuilder b, List<IrValue> parameters);
  }

  private record Intrinsic(String name, List<IrType> overloads) {}

  final LLVMContextRef context;
  private final LLVMModuleRef module;
  private final Map<IrType, LLVMTypeRef> types = new HashMap<>();
  private final Map<Intrinsic, LLVMValueRef> intrinsics = new HashMap<>();

  /** Allocating native arrays is slow, so one serves every call. */
  private PointerPointer<Pointer> array;

  int maskLanes = Long.SIZE;

  public IrModule(String name) {
    Llvm.load();
    context = LLVMContextCreate();
    module = LLVMModuleCreateWithNameInContext(name, context);
    array = new PointerPointer<>(256);
  }

  /** Tells the builders how many lanes of a mask the target keeps in one register. */
  public void keepMasksIn(int lanes) {
    maskLanes = lanes;
  }

  /** Declares a function. The name may be any text, and is made unique if it is internal. */
  public IrFunction declare(
      String name, IrFunction.Use use, List<IrType> parameters, List<IrType> results) {
    LLVMTypeRef type = functionType(parameters, results);
    LLVMValueRef function = LLVMAddFunction(module, name, type);
    mark(function, "nounwind");
    // Without these, x86 splits 512-bit vectors in two.
    mark(function, "prefer-vector-width", "512");
    mark(function, "min-legal-vector-width", "512");
    if (use == IrFunction.Use.INTERNAL) {
      LLVMSetLinkage(function, LLVMInternalLinkage);
    }
    if (use != IrFunction.Use.ENTRY) {
      LLVMSetFunctionCallConv(function, LLVMFastCallConv);
    }

    return new IrFunction(function, type, parameters, results);
  }

  /** Gives a function its body. Another function may be defined meanwhile. */
  public IrFunction define(IrFunction function, Body body) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
    try {
      var b = new IrBuilder(this, builder, function);
      List<IrValue> parameters = new ArrayList<>();
      for (IrType type : function.parameters) {
        parameters.add(new IrValue(LLVMGetParam(function.ref, parameters.size()), type));
      }
      List<IrValue> results = b.widen(body.build(b, parameters), function.results);
      if (results.isEmpty()) {
        LLVMBuildRetVoid(builder);
      } else {
        LLVMValueRef all = LLVMGetPoison(LLVMGetReturnType(function.type));
        for (int i = 0; i < results.size(); i++) {
          all = LLVMBuildInsertValue(builder, all, results.get(i).ref, i, "");
        }
        LLVMBuildRet(builder, all);
      }
      return function;
    } finally {
      LLVMDisposeBuilder(builder);
    }
  }

  /** A pointer to a constant array of scalars with these bits. */
  public IrValue table(String name, IrType element, long[] bits) {
    List<IrValue> entries =
        Arrays.stream(bits).mapToObj(entry -> constant(element, entry)).toList();
    LLVMValueRef contents = LLVMConstArray2(type(element), refs(entries), bits.length);
    LLVMValueRef global = LLVMAddGlobal(module, LLVMTypeOf(contents), name);
    LLVMSetInitializer(global, contents);
    LLVMSetGlobalConstant(global, 1);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    LLVMSetAlignment(global, 64);
    return new IrValue(global, IrType.PTR);
  }

  /** The scalar with these bits. */
  public IrValue constant(IrType scalar, long bits) {
    long truncated = bits & (-1L >>> (Long.SIZE - scalar.bits()));
    LLVMValueRef integer = LLVMConstInt(LLVMIntTypeInContext(context, scalar.bits()), truncated, 0);
    return new IrValue(
        scalar.isFloat() ? LLVMConstBitCast(integer, type(scalar)) : integer, scalar);
  }

  /** The module as LLVM holds it, for the stage that compiles it. */
  public LLVMModuleRef ref() {
    return module;
  }

  /** Throws if the IR is malformed, which is a fault of the compiler. */
  public void verify() {
    var message = new BytePointer();
    boolean broken = LLVMVerifyModule(module, LLVMReturnStatusAction, message) != 0;
    String fault = Llvm.take(message);
    if (broken) {
      throw new IllegalStateException("invalid LLVM IR: " + fault);
    }
  }

  public String print() {
    return Llvm.take(LLVMPrintModuleToString(module));
  }

  @Override
  public void close() {
    array.close();
    LLVMDisposeModule(module);
    LLVMContextDispose(context);
  }

  LLVMTypeRef type(IrType type) {
    LLVMTypeRef known = types.get(type);
    if (known == null) {
      known =
          type.isVector()
              ? LLVMVectorType(type(type.times(0)), type.lanes())
              : switch (type.element()) {
                case FLOAT_32 -> LLVMFloatTypeInContext(context);
                case FLOAT_64 -> LLVMDoubleTypeInContext(context);
                case POINTER -> LLVMPointerTypeInContext(context, 0);
                case INTEGER_1, INTEGER_8, INTEGER_16, INTEGER_32, INTEGER_64 ->
                    LLVMIntTypeInContext(context, type.bits());
              };
      types.put(type, known);
    }
    return known;
  }

  /** Results are returned as one structure. */
  LLVMTypeRef functionType(List<IrType> parameters, List<IrType> results) {
    LLVMTypeRef result =
        results.isEmpty()
            ? LLVMVoidTypeInContext(context)
            : LLVMStructTypeInContext(context, types(results), results.size(), 0);
    return LLVMFunctionType(result, types(parameters), parameters.size(), 0);
  }

  LLVMValueRef intrinsic(String name, List<IrType> overloads) {
    return intrinsics.computeIfAbsent(
        new Intrinsic(name, overloads),
        _ ->
            LLVMGetIntrinsicDeclaration(
                module,
                LLVMLookupIntrinsicID(name, name.length()),
                types(overloads),
                overloads.size()));
  }

  /** Attaches metadata of a kind that LLVM knows. */
  void annotate(LLVMValueRef instruction, String kind, List<? extends Pointer> contents) {
    LLVMValueRef node = LLVMMDNodeInContext(context, array(contents), contents.size());
    LLVMSetMetadata(instruction, LLVMGetMDKindIDInContext(context, kind, kind.length()), node);
  }

  /** A native array, valid until the next one is asked for. */
  PointerPointer<Pointer> refs(List<IrValue> values) {
    List<LLVMValueRef> refs = new ArrayList<>(values.size());
    for (IrValue value : values) {
      refs.add(value.ref);
    }
    return array(refs);
  }

  PointerPointer<Pointer> types(List<IrType> list) {
    List<LLVMTypeRef> refs = new ArrayList<>(list.size());
    for (IrType type : list) {
      refs.add(type(type));
    }
    return array(refs);
  }

  private PointerPointer<Pointer> array(List<? extends Pointer> pointers) {
    if (pointers.size() > array.capacity()) {
      array.close();
      array = new PointerPointer<>(pointers.size());
    }
    for (int i = 0; i < pointers.size(); i++) {
      array.put(i, pointers.get(i));
    }
    return array;
  }

  private void mark(LLVMValueRef function, String attribute) {
    int kind = LLVMGetEnumAttributeKindForName(attribute, attribute.length());
    LLVMAddAttributeAtIndex(
        function, LLVMAttributeFunctionIndex, LLVMCreateEnumAttribute(context, kind, 0));
  }

  private void mark(LLVMValueRef function, String key, String value) {
    LLVMAddAttributeAtIndex(
        function,
        LLVMAttributeFunctionIndex,
        LLVMCreateStringAttribute(context, key, key.length(), value, value.length()));
  }
}
