package dev.moire.internal.cli.aot;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_EnumDesc;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_short;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plain bytecode for a switch over types and for a record's {@code equals}, {@code hashCode} and
 * {@code toString}. The JVM generates these on first use, at about a millisecond each, and a
 * compiler has hundreds.
 */
final class Bootstraps {
  private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

  private Bootstraps() {}

  /** Copies a piece of a method, or writes its replacement. */
  static void replace(CodeBuilder code, CodeElement element) {
    Optional<Consumer<CodeBuilder>> plain =
        element instanceof InvokeDynamicInstruction call
            ? replacement(call.invokedynamic().asSymbol())
            : Optional.empty();
    plain.ifPresentOrElse(writer -> code.block(writer::accept), () -> code.with(element));
  }

  /** What writes code with the effect of a call on the operand stack, if it is one of these. */
  static Optional<Consumer<CodeBuilder>> replacement(DynamicCallSiteDesc call) {
    var bootstrap = (DirectMethodHandleDesc) call.bootstrapMethod();
    List<ConstantDesc> arguments = List.of(call.bootstrapArgs());
    return switch (bootstrap.owner().displayName() + "." + call.invocationName()) {
      case "SwitchBootstraps.typeSwitch" -> typeSwitch(call);
      case "ObjectMethods.equals" ->
          Optional.of(code -> equality(code, (ClassDesc) arguments.getFirst(), fields(arguments)));
      case "ObjectMethods.toString" ->
          Optional.of(code -> text(code, (ClassDesc) arguments.getFirst(), fields(arguments)));
      case "ObjectMethods.hashCode" -> Optional.of(code -> hash(code, fields(arguments)));
      default -> Optional.empty();
    };
  }

  private static Optional<Consumer<CodeBuilder>> typeSwitch(DynamicCallSiteDesc call) {
    List<ConstantDesc> cases = List.of(call.bootstrapArgs());
    ClassDesc selector = call.invocationType().parameterType(0);
    if (selector.isPrimitive() && cases.stream().allMatch(selector::equals)) {
      // Every case fits, so the answer is the first that may be tried.
      return Optional.of(
          code -> {
            int first = store(code, TypeKind.INT);
            int _ = store(code, TypeKind.from(selector));
            code.iload(first);
          });
    }
    return !selector.isPrimitive() && cases.stream().allMatch(Bootstraps::isClassOrConstant)
        ? Optional.of(code -> firstFit(code, cases))
        : Optional.empty();
  }

  private static boolean isClassOrConstant(ConstantDesc label) {
    return label instanceof ClassDesc type
        ? !type.isPrimitive()
        : label instanceof DynamicConstantDesc<?> constant
            && constant.constantType().equals(CD_EnumDesc);
  }

  /** A record's class and the names of its fields come before their getters. */
  private static List<DirectMethodHandleDesc> fields(List<ConstantDesc> arguments) {
    return arguments.stream().skip(2).map(DirectMethodHandleDesc.class::cast).toList();
  }

  /**
   * (value, first): the first case from {@code first} on that fits; past the last, or -1 for null.
   */
  private static void firstFit(CodeBuilder code, List<ConstantDesc> cases) {
    int first = store(code, TypeKind.INT);
    int value = store(code, TypeKind.REFERENCE);
    Label done = code.newLabel();
    code.iconst_m1().aload(value).ifnull(done).pop();
    for (int i = 0; i < cases.size(); i++) {
      Label next = code.newLabel();
      if (cases.get(i) instanceof DynamicConstantDesc<?> constant) {
        // It stands for EnumDesc.of(ClassDesc.of(name of the enum), name of the constant).
        var type =
            ClassDesc.of(
                (String) ((DynamicConstantDesc<?>) constant.bootstrapArgs()[1]).bootstrapArgs()[1]);
        code.aload(value)
            .getstatic(type, (String) constant.bootstrapArgs()[2], type)
            .if_acmpne(next);
      } else {
        code.aload(value).instanceOf((ClassDesc) cases.get(i)).ifeq(next);
      }
      code.loadConstant(i).iload(first).if_icmplt(next);
      code.loadConstant(i).goto_(done).labelBinding(next);
    }
    code.loadConstant(cases.size()).labelBinding(done);
  }

  /** (record, other): primitives are compared as by their wrappers, so that NaN equals NaN. */
  private static void equality(
      CodeBuilder code, ClassDesc record, List<DirectMethodHandleDesc> fields) {
    int other = store(code, TypeKind.REFERENCE);
    int self = store(code, TypeKind.REFERENCE);
    Label same = code.newLabel();
    Label different = code.newLabel();
    Label done = code.newLabel();
    code.aload(self).aload(other).if_acmpeq(same);
    code.aload(other).instanceOf(record).ifeq(different);
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc type = field.invocationType().returnType();
      code.aload(self).getfield(record, field.methodName(), type);
      code.aload(other).checkcast(record).getfield(record, field.methodName(), type);
      if (type.isPrimitive()) {
        code.invokestatic(wrapper(type), "compare", MethodTypeDesc.of(CD_int, type, type))
            .ifne(different);
      } else {
        code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object))
            .ifeq(different);
      }
    }
    code.labelBinding(same)
        .iconst_1()
        .goto_(done)
        .labelBinding(different)
        .iconst_0()
        .labelBinding(done);
  }

  /** (record): the JDK's own sum, so that hash tables keep their order. */
  private static void hash(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
    int self = store(code, TypeKind.REFERENCE);
    code.iconst_0();
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc type = field.invocationType().returnType();
      code.bipush(31).imul().aload(self).getfield(field.owner(), field.methodName(), type);
      if (type.isPrimitive()) {
        code.invokestatic(wrapper(type), "hashCode", MethodTypeDesc.of(CD_int, type));
      } else {
        code.invokestatic(OBJECTS, "hashCode", MethodTypeDesc.of(CD_int, CD_Object));
      }
      code.iadd();
    }
  }

  /** (record): its simple name, and its fields in brackets. */
  private static void text(
      CodeBuilder code, ClassDesc record, List<DirectMethodHandleDesc> fields) {
    int self = store(code, TypeKind.REFERENCE);
    var concat = MethodTypeDesc.of(CD_String, CD_String);
    code.ldc(record).invokevirtual(CD_Class, "getSimpleName", MethodTypeDesc.of(CD_String));
    String before = "[";
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc type = field.invocationType().returnType();
      ClassDesc shown =
          type.equals(CD_byte) || type.equals(CD_short)
              ? CD_int
              : type.isPrimitive() ? type : CD_Object;
      code.ldc(before + field.methodName() + "=").invokevirtual(CD_String, "concat", concat);
      code.aload(self).getfield(record, field.methodName(), type);
      code.invokestatic(CD_String, "valueOf", MethodTypeDesc.of(CD_String, shown));
      code.invokevirtual(CD_String, "concat", concat);
      before = ", ";
    }
    code.ldc(fields.isEmpty() ? "[]" : "]").invokevirtual(CD_String, "concat", concat);
  }

  private static int store(CodeBuilder code, TypeKind kind) {
    int slot = code.allocateLocal(kind);
    code.storeLocal(kind, slot);
    return slot;
  }

  private static ClassDesc wrapper(ClassDesc primitive) {
    return ClassDesc.of(
        MethodType.methodType(Class.forPrimitiveName(primitive.displayName()))
            .wrap()
            .returnType()
            .getName());
  }
}
