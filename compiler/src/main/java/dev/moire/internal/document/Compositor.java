package dev.moire.internal.document;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.LibraryProvider;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The filter that applies a {@link Compositing}. There is one a process, so its code is reused. */
final class Compositor {
  private static final String SCRIPT = "compositing.mm";

  private static @Nullable Filter filter;

  private Compositor() {}

  static synchronized Filter filter() {
    if (filter == null) {
      Library library = LibraryProvider.required().open(List.of());
      try (InputStream in = requireNonNull(Compositor.class.getResourceAsStream(SCRIPT))) {
        filter =
            Checker.checkOwn(
                SCRIPT, new String(in.readAllBytes(), StandardCharsets.UTF_8), library);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return filter;
  }

  static BoundStep node(
      Operand under, Operand result, Optional<Operand> mask, BlendMode mode, Keys opacity) {
    return new BoundStep(
        filter(),
        List.of(
            under,
            result,
            mask.orElse(new Operand.Nothing()),
            constant(mask.isPresent() ? 1 : 0),
            constant(List.of(BlendMode.values()).indexOf(mode)),
            new Operand.Value(opacity)));
  }

  private static Operand constant(int number) {
    return new Operand.Value(Keys.constant(new Setting.Scalar(number)));
  }

  static Keys opacity(String text) {
    Parameter parameter = filter().parameters().getLast();
    try {
      Keys keys = Keys.parse(parameter, text);
      for (Keys.Key key : keys.keys()) {
        if (key.value() instanceof Setting.Scalar(float value) && (value < 0 || value > 1)) {
          throw new IllegalArgumentException("it must be from 0 to 1");
        }
      }
      return keys;
    } catch (IllegalArgumentException e) {
      throw new DocumentException("bad opacity '" + text + "': " + e.getMessage());
    }
  }
}
