package dev.moire.internal.spirv;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The instructions that glslang makes of GLSL ES 3.00, with their numbers in SPIR-V. */
enum Opcode {
  NAME(5, 0),
  LINE(8, 0),
  FUNCTION_END(56, 0),
  STORE(62, 0),
  LOOP_MERGE(246, 0),
  SELECTION_MERGE(247, 0),
  BRANCH(249, 0),
  BRANCH_CONDITIONAL(250, 0),
  SWITCH(251, 0),
  KILL(252, 0),
  RETURN(253, 0),
  RETURN_VALUE(254, 0),
  UNREACHABLE(255, 0),
  TYPE_VOID(19, 1),
  TYPE_BOOL(20, 1),
  TYPE_INT(21, 1),
  TYPE_FLOAT(22, 1),
  TYPE_VECTOR(23, 1),
  TYPE_MATRIX(24, 1),
  TYPE_IMAGE(25, 1),
  TYPE_SAMPLED_IMAGE(27, 1),
  TYPE_ARRAY(28, 1),
  TYPE_STRUCT(30, 1),
  TYPE_POINTER(32, 1),
  TYPE_FUNCTION(33, 1),
  LABEL(248, 1),
  UNDEF(1),
  EXT_INST(12),
  CONSTANT_TRUE(41),
  CONSTANT_FALSE(42),
  CONSTANT(43),
  CONSTANT_COMPOSITE(44),
  CONSTANT_NULL(46),
  FUNCTION(54),
  FUNCTION_PARAMETER(55),
  FUNCTION_CALL(57),
  VARIABLE(59),
  LOAD(61),
  ACCESS_CHAIN(65),
  VECTOR_EXTRACT_DYNAMIC(77),
  VECTOR_SHUFFLE(79),
  COMPOSITE_CONSTRUCT(80),
  COMPOSITE_EXTRACT(81),
  COMPOSITE_INSERT(82),
  COPY_OBJECT(83),
  TRANSPOSE(84),
  SAMPLE_IMPLICIT_LOD(87),
  SAMPLE_EXPLICIT_LOD(88),
  SAMPLE_PROJ_IMPLICIT_LOD(91),
  SAMPLE_PROJ_EXPLICIT_LOD(92),
  IMAGE_FETCH(95),
  IMAGE(100),
  IMAGE_QUERY_SIZE_LOD(103),
  CONVERT_F_TO_U(109),
  CONVERT_F_TO_S(110),
  CONVERT_S_TO_F(111),
  CONVERT_U_TO_F(112),
  BITCAST(124),
  S_NEGATE(126),
  F_NEGATE(127),
  I_ADD(128),
  F_ADD(129),
  I_SUB(130),
  F_SUB(131),
  I_MUL(132),
  F_MUL(133),
  U_DIV(134),
  S_DIV(135),
  F_DIV(136),
  U_MOD(137),
  S_MOD(139),
  F_MOD(141),
  VECTOR_TIMES_SCALAR(142),
  MATRIX_TIMES_SCALAR(143),
  VECTOR_TIMES_MATRIX(144),
  MATRIX_TIMES_VECTOR(145),
  MATRIX_TIMES_MATRIX(146),
  OUTER_PRODUCT(147),
  DOT(148),
  ANY(154),
  ALL(155),
  IS_NAN(156),
  IS_INF(157),
  LOGICAL_EQUAL(164),
  LOGICAL_NOT_EQUAL(165),
  LOGICAL_OR(166),
  LOGICAL_AND(167),
  LOGICAL_NOT(168),
  SELECT(169),
  I_EQUAL(170),
  I_NOT_EQUAL(171),
  U_GREATER(172),
  S_GREATER(173),
  U_GREATER_EQUAL(174),
  S_GREATER_EQUAL(175),
  U_LESS(176),
  S_LESS(177),
  U_LESS_EQUAL(178),
  S_LESS_EQUAL(179),
  F_EQUAL(180),
  F_NOT_EQUAL(183),
  F_LESS(184),
  F_GREATER(186),
  F_LESS_EQUAL(188),
  F_GREATER_EQUAL(190),
  SHIFT_RIGHT_LOGICAL(194),
  SHIFT_RIGHT_ARITHMETIC(195),
  SHIFT_LEFT(196),
  BITWISE_OR(197),
  BITWISE_XOR(198),
  BITWISE_AND(199),
  NOT(200),
  DPDX(207),
  DPDY(208),
  FWIDTH(209),
  PHI(245);

  private static final Map<Integer, Opcode> BY_NUMBER =
      Arrays.stream(values()).collect(Collectors.toMap(op -> op.number, op -> op));

  private final int number;

  /** How many words come before its operands: none, its id, or its type and its id. */
  final int results;

  Opcode(int number) {
    this(number, 2);
  }

  Opcode(int number, int results) {
    this.number = number;
    this.results = results;
  }

  static Optional<Opcode> of(int number) {
    return Optional.ofNullable(BY_NUMBER.get(number));
  }
}
