package dev.moire.internal.glsl;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.spirv.SpirvType;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes parameters of the uniforms that a shader declares itself. A default is an initialiser, or
 * stands in a comment: {@code uniform vec2 centre; // = vec2(0.5)}.
 */
final class DeclaredUniforms {
  private static final Pattern DEFAULT =
      Pattern.compile("(?://|/\\*)\\h*=\\h*(?:\\w+\\h*\\(([^)]*)\\)|([^\\s;/*]+))");

  private DeclaredUniforms() {}

  /** Adds those that are not yet set, in the order of the text. */
  static void add(Controls controls, SpirvModule module, Source source) throws ScriptException {
    Map<String, Integer> places = new HashMap<>();
    Matcher declaration =
        Pattern.compile("\\buniform\\b[^;]*+").matcher(GlslText.withoutComments(source.text()));
    while (declaration.find()) {
      Pattern.compile("\\w+")
          .matcher(declaration.group())
          .results()
          .forEach(word -> places.putIfAbsent(word.group(), declaration.start() + word.end()));
    }
    List<SpirvModule.Global> uniforms =
        module.globals().stream()
            .filter(
                global ->
                    global.storage() == SpirvModule.Storage.UNIFORM && !controls.has(name(global)))
            .filter(global -> module.uses(global.name()) || places.containsKey(name(global)))
            .sorted(Comparator.comparing(global -> places.getOrDefault(name(global), 0)))
            .toList();
    for (SpirvModule.Global uniform : uniforms) {
      int place = places.getOrDefault(name(uniform), 0);
      try {
        add(controls, uniform, defaults(uniform, source.text(), place));
      } catch (IllegalArgumentException e) {
        var span = new Span(Math.max(0, place - name(uniform).length()), place);
        throw new ScriptException(
            Diagnostic.error(
                source, span, Diagnostic.quote(name(uniform)) + ": " + e.getMessage(), ""));
      }
    }
  }

  private static void add(Controls controls, SpirvModule.Global uniform, List<Float> numbers) {
    String name = name(uniform);
    Parameter.Kind kind =
        switch (uniform.initial().getFirst().kind()) {
          case BOOL -> Parameter.Kind.BOOL;
          case I32, I64 -> Parameter.Kind.INT;
          case F32, F64 -> Parameter.Kind.FLOAT;
        };
    if (uniform.type() instanceof SpirvType.Sampler2D) {
      controls.clampedImage(name, name, "");
    } else if (numbers.size() == 1) {
      controls.slider(name, kind, numbers.getFirst(), "");
    } else if (numbers.size() == 2) {
      controls.add(
          name, Parameter.Kind.POINT, new Setting.Point(numbers.get(0), numbers.get(1)), "");
    } else if (kind == Parameter.Kind.FLOAT && numbers.stream().allMatch(n -> n >= 0 && n <= 1)) {
      var colour =
          new Rgba(
              numbers.get(0),
              numbers.get(1),
              numbers.get(2),
              numbers.size() > 3 ? numbers.get(3) : 1);
      controls.add(name, Parameter.Kind.COLOR, new Setting.Colour(colour), "");
    } else {
      List<Integer> parts = new ArrayList<>();
      for (float number : numbers) {
        parts.add(controls.slider(name + "_" + "xyzw".charAt(parts.size()), kind, number, ""));
      }
      controls.set(
          name, host -> parts.stream().map(part -> host.numbers(part).getFirst()).toList());
    }
  }

  /** The comment is on the line where the name ends. One number fills a whole vector. */
  private static List<Float> defaults(SpirvModule.Global uniform, String text, int place) {
    int size = uniform.type().size();
    if (size > 4) {
      throw new IllegalArgumentException(
          "a uniform of more than four numbers cannot be a parameter; make it a const");
    }
    int end = text.indexOf('\n', place);
    Matcher comment = DEFAULT.matcher(text).region(place, end < 0 ? text.length() : end);
    if (uniform.type() instanceof SpirvType.Sampler2D || !comment.find()) {
      return uniform.initial().stream().map(value -> (float) ((Constant) value).value()).toList();
    }
    String items = Objects.toString(comment.group(1), comment.group(2));
    List<Float> numbers =
        Arrays.stream(items.split(",", -1)).map(item -> number(item.strip())).toList();
    if (numbers.size() != 1 && numbers.size() != size) {
      throw new IllegalArgumentException(
          "its default has " + numbers.size() + " numbers, and it takes " + size);
    }
    return numbers.size() == size ? numbers : Collections.nCopies(size, numbers.getFirst());
  }

  private static float number(String item) {
    if (item.equals("true") || item.equals("false")) {
      return item.equals("true") ? 1 : 0;
    }
    if (!item.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fF]?")
        || !Float.isFinite(Float.parseFloat(item))) {
      throw new IllegalArgumentException(
          "its default " + Diagnostic.quote(item) + " is not a number");
    }
    return Float.parseFloat(item);
  }

  private static String name(SpirvModule.Global global) {
    return GlslText.usersName(global.name());
  }
}
