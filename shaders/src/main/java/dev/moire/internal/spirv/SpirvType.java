package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The type of a value. Every value is a flat list of scalars, and a matrix runs column by column.
 */
public sealed interface SpirvType {
  /** No variable may have more scalars. */
  int MAX_SIZE = 1 << 16;

  /** A number or a BOOL. */
  record Scalar(Kind kind) implements SpirvType {}

  /** A two-dimensional sampler, whose one scalar is the I32 number of its channel. */
  record Sampler2D() implements SpirvType {}

  /** A vector, a matrix or an array. */
  record Repeated(SpirvType element, int count, int size) implements SpirvType {}

  /** A struct; {@code void} is one with no members. */
  record Struct(List<SpirvType> members, int size) implements SpirvType {}

  default int size() {
    return 1;
  }

  /** The type of the numbered member or element. */
  default SpirvType part(int index) {
    return this instanceof Struct struct ? struct.members.get(index) : ((Repeated) this).element;
  }

  /** How many scalars come before that part. */
  default int offset(int index) {
    return this instanceof Struct struct
        ? struct.members.stream().limit(index).mapToInt(SpirvType::size).sum()
        : index * part(index).size();
  }

  /** The value of a variable that has not been assigned. */
  default List<Value> zeros() {
    List<Value> zeros = new ArrayList<>(size());
    switch (this) {
      case Scalar scalar -> zeros.add(Constant.of(scalar.kind, 0));
      case Sampler2D _ -> zeros.add(i32(-1));
      case Repeated all ->
          Collections.nCopies(all.count, all.element.zeros()).forEach(zeros::addAll);
      case Struct struct -> struct.members.forEach(member -> zeros.addAll(member.zeros()));
    }
    return zeros;
  }
}
