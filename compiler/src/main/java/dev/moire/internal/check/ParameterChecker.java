package dev.moire.internal.check;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Parameter.Kind;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.Settings;
import dev.moire.internal.syntax.Declaration;
import dev.moire.internal.syntax.Declaration.Constant;
import dev.moire.internal.syntax.Declaration.Limits;
import dev.moire.internal.syntax.Declaration.Numeral;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Spelling;
import dev.moire.internal.syntax.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks what stands in a filter's header: options, and parameters with limits and defaults. */
final class ParameterChecker {
  static final float INT_LIMIT = 100_000;
  private static final List<String> OPTIONS = List.of("pixel", "stretched");

  private static final Map<String, Parameter.Role> ROLES =
      Map.of("lut", Parameter.Role.LUT, "images", Parameter.Role.IMAGES);

  private final Problems problems;
  private final Set<String> untyped = new HashSet<>();

  ParameterChecker(Problems problems) {
    this.problems = problems;
  }

  CoordinateSystem system(List<Word> options) {
    Set<String> names = new HashSet<>();
    for (Word option : options) {
      names.add(option.text());
      if (option.text().equals("unit")) {
        problems.warn(
            option.span(),
            "'unit' is an option of MathMap 1.2 and has no effect",
            """
            unit coordinates became the default in 1.3; if the script is for 1.1 or 1.2, where pixels were,
            give --dialect 1.2 or rewrite it with: moire upgrade --dialect 1.2 FILE\
            """);
      } else if (!OPTIONS.contains(option.text())) {
        String guess = Spelling.hint(option.text(), OPTIONS);
        if (!guess.isEmpty()) {
          problems.warn(
              option.span(), option.quoted() + " is not an option and has no effect", guess);
        }
      }
    }
    if (names.contains("pixel")) {
      return CoordinateSystem.PIXEL;
    }
    return names.contains("stretched") ? CoordinateSystem.STRETCHED : CoordinateSystem.DEFAULT;
  }

  List<Parameter> check(List<Declaration.Parameter> declared) {
    requireDistinct(declared.stream().map(Declaration.Parameter::name).toList());
    return declared.stream().map(this::parameter).toList();
  }

  /** Whether a parameter was declared with a type that does not exist. */
  boolean isUntyped(String name) {
    return untyped.contains(name);
  }

  void requireDistinct(List<Word> names) {
    Set<String> seen = new HashSet<>();
    for (Word name : names) {
      if (!seen.add(name.text())) {
        problems.error(name.span(), "there is already a parameter named " + name.quoted(), "");
      }
    }
  }

  private Parameter parameter(Declaration.Parameter declared) {
    Word name = declared.name();
    BuiltinVariable.named(name.text())
        .filter(builtin -> !builtin.mayBeLocal())
        .ifPresent(
            builtin ->
                problems.error(
                    name.span(),
                    name.quoted() + " is a built-in variable and cannot name a parameter",
                    "choose another name"));
    int errors = problems.errorCount();
    Kind kind = kind(declared.type());
    if (problems.errorCount() > errors) {
      untyped.add(name.text());
      return new Parameter(
          name.text(), kind, CoordinateSystem.DEFAULT, 0, 1, List.of(), Optional.empty(), "");
    }
    CoordinateSystem system = system(declared.options());
    if (kind == Kind.INT || kind == Kind.FLOAT) {
      return number(declared, kind);
    }
    declared
        .limits()
        .ifPresent(
            limits ->
                problems.error(span(limits), "only int and float parameters take limits", ""));
    List<String> choices = kind == Kind.CHOICE ? choices(declared) : List.of();
    return new Parameter(
        name.text(),
        kind,
        kind == Kind.IMAGE ? system : CoordinateSystem.DEFAULT,
        kind == Kind.POINT ? -1 : 0,
        kind == Kind.CHOICE ? choices.size() - 1 : 1,
        choices,
        initial(declared, kind),
        declared.doc(),
        ROLES.getOrDefault(declared.type().text(), Parameter.Role.IMAGE));
  }

  private Kind kind(Word type) {
    Map<String, Kind> kinds = new LinkedHashMap<>();
    for (Kind kind : Kind.values()) {
      kinds.put(kind.spelling(), kind);
    }
    kinds.put("lut", Kind.IMAGE);
    kinds.put("images", Kind.IMAGE);
    Kind written = kinds.get(type.text());
    if (written != null) {
      return written;
    }
    String guess = Spelling.hint(type.text(), kinds.keySet());
    problems.error(
        type.span(),
        type.quoted() + " is not a parameter type",
        guess.isEmpty() ? "the types are " + Wording.list(List.copyOf(kinds.keySet())) : guess);
    return Spelling.closest(type.text(), kinds.keySet()).map(kinds::get).orElse(Kind.FLOAT);
  }

  private Parameter number(Declaration.Parameter declared, Kind kind) {
    Optional<Numeral> given = single(declared, kind);
    float upper = kind == Kind.INT ? INT_LIMIT : 1;
    float lower = -upper;
    float value;
    if (declared.limits().isPresent()) {
      Limits limits = declared.limits().get();
      lower = value(limits.lower(), kind);
      upper = value(limits.upper(), kind);
      value = given.map(Numeral::value).orElse(lower);
      if (lower >= upper) {
        problems.error(span(limits), "the lower limit must be below the upper limit", "");
      } else if (value < lower || value > upper) {
        problems.error(given.orElseThrow().span(), "the default lies outside the limits", "");
      }
    } else {
      value = given.map(Numeral::value).orElse(0f);
      lower = Math.min(lower, value);
      upper = Math.max(upper, value);
    }
    return new Parameter(
        declared.name().text(),
        kind,
        CoordinateSystem.DEFAULT,
        lower,
        upper,
        List.of(),
        Optional.of(new Setting.Scalar(value)),
        declared.doc());
  }

  /** The default of a parameter that takes one number. */
  private Optional<Numeral> single(Declaration.Parameter declared, Kind kind) {
    List<Constant> given = declared.initial();
    if (given.size() == 1 && given.getFirst() instanceof Numeral numeral) {
      return Optional.of(new Numeral(numeral.span(), value(numeral, kind), numeral.isInteger()));
    }
    if (!given.isEmpty()) {
      problems.error(
          span(given),
          "the default of this parameter must be one number",
          given.size() == 2 ? "the decimal mark is a point, and limits follow a colon: 0-1" : "");
    }
    return Optional.empty();
  }

  private float value(Numeral numeral, Kind kind) {
    if (!Float.isFinite(numeral.value())) {
      problems.error(numeral.span(), "this number is too large", "the largest is about 3.4e38");
    } else if (kind != Kind.FLOAT && !numeral.isInteger()) {
      problems.error(
          numeral.span(), "int and bool parameters take whole numbers, without a point", "");
    }
    // An integer has no -0.
    return numeral.isInteger() ? numeral.value() + 0f : numeral.value();
  }

  private List<String> choices(Declaration.Parameter declared) {
    Set<String> names = new LinkedHashSet<>();
    String form = "as in: choice mode (\"soft\", \"hard\")";
    for (Constant constant : declared.initial()) {
      if (!(constant instanceof Declaration.Text text) || text.value().isBlank()) {
        problems.error(constant.span(), "a choice is a name in double quotes", form);
      } else if (!names.add(text.value().strip())) {
        problems.error(text.span(), "this choice is listed twice", "");
      }
    }
    if (declared.initial().isEmpty()) {
      problems.error(declared.name().span(), "a choice parameter needs a list of names", form);
    }
    return List.copyOf(names);
  }

  private Optional<Setting> initial(Declaration.Parameter declared, Kind kind) {
    List<Constant> given = declared.initial();
    try {
      return switch (kind) {
        case INT, FLOAT, CHOICE -> Optional.of(new Setting.Scalar(0));
        case BOOL ->
            Optional.of(
                new Setting.Scalar(
                    single(declared, kind).filter(n -> n.value() != 0).isPresent() ? 1 : 0));
        case COLOR ->
            Optional.of(
                given.isEmpty() ? new Setting.Colour(Rgba.BLACK) : Settings.colour(texts(given)));
        case POINT ->
            Optional.of(given.isEmpty() ? new Setting.Point(0, 0) : Settings.point(numbers(given)));
        case CURVE ->
            Optional.of(Settings.curve(given.isEmpty() ? List.of(0f, 0f, 1f, 1f) : numbers(given)));
        case GRADIENT ->
            Optional.of(
                Settings.gradient(given.isEmpty() ? List.of("#000", "#fff") : texts(given)));
        case IMAGE -> {
          if (!given.isEmpty()) {
            problems.error(span(given), "an image parameter has no default", "");
          }
          yield Optional.empty();
        }
      };
    } catch (IllegalArgumentException malformed) {
      problems.error(span(given), String.valueOf(malformed.getMessage()), "");
      return Optional.empty();
    }
  }

  private static List<String> texts(List<Constant> given) {
    List<String> texts = new ArrayList<>();
    for (Constant constant : given) {
      if (!(constant instanceof Declaration.Text text)) {
        throw new IllegalArgumentException(
            "a colour is written in double quotes, as in \"#ff8800\"");
      }
      texts.add(text.value());
    }
    return texts;
  }

  private List<Float> numbers(List<Constant> given) {
    List<Float> numbers = new ArrayList<>();
    for (Constant constant : given) {
      if (!(constant instanceof Numeral numeral)) {
        throw new IllegalArgumentException("the default of this parameter is a list of numbers");
      }
      numbers.add(value(numeral, Kind.FLOAT));
    }
    return numbers;
  }

  private static Span span(Limits limits) {
    return limits.lower().span().to(limits.upper().span());
  }

  private static Span span(List<Constant> constants) {
    return constants.getFirst().span().to(constants.getLast().span());
  }
}
