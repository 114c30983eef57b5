package dev.moire.internal.document;

import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;

/** A filter with an operand for each of its parameters. */
record BoundStep(Filter filter, List<Operand> operands) {
  Optional<Operand> firstImage() {
    return operands.stream().filter(operand -> !(operand instanceof Operand.Value)).findFirst();
  }

  /** The value at time 0 of a parameter that is a number or a choice. */
  double number(String name, Setup setup) {
    var value =
        (Operand.Value) operands.get(filter.parameters().indexOf(Binder.parameter(filter, name)));
    return ((Setting.Scalar) value.keys().at(0, setup.easing())).value();
  }
}
