package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The JSON comment at the top of an ISF file: its inputs as controls, and its passes. */
final class IsfHeader {
  /** No file needs more; each is a kernel to compile. */
  private static final int MAX_PASSES = 64;

  private static final Pattern START = Pattern.compile("\\s*+/\\*\\s*+(?=\\{)");

  /**
   * One run of the shader.
   *
   * @param target the buffer that it draws into, or the empty string for the output
   * @param size the GLSL of its width and height, if they are not those of the canvas
   */
  record Pass(String target, boolean persistent, boolean floats, Optional<String> size) {}

  final Controls controls = new Controls();
  final Map<String, Path> imports = new HashMap<>();
  final List<Pass> passes = new ArrayList<>();
  final String doc;

  private final Source source;
  private final StringBuilder declarations = new StringBuilder();
  private final Set<String> names = new HashSet<>();

  private IsfHeader(Source source, JsonFields json) {
    this.source = source;
    this.doc = json.text("DESCRIPTION");
    List<JsonFields> inputs = new ArrayList<>(json.children("INPUTS"));
    // The image that a filter works on comes first, whatever its place in the header.
    inputs.sort(
        Comparator.comparing(
            input -> !List.of("inputImage", "startImage").contains(input.text("NAME"))));
    inputs.forEach(this::addInput);
    addImports(json);
    addPasses(json);
  }

  static boolean startsIn(Source source) {
    return START.matcher(source.text()).lookingAt();
  }

  static IsfHeader read(Source source) throws ScriptException {
    int end = source.text().indexOf("*/", source.text().indexOf('{'));
    if (end < 0) {
      throw GlslText.refusal(source, "the ISF header's comment is never closed", "end it with */");
    }
    try {
      return new IsfHeader(
          source,
          JsonFields.of(JsonFields.parse(source, source.text().indexOf('{'), end), "the header"));
    } catch (IllegalArgumentException e) {
      throw GlslText.refusal(source, "in the ISF header, " + e.getMessage(), "");
    }
  }

  /** A uniform for each input and each buffer. */
  String declarations() {
    return declarations.toString();
  }

  /** The names of the buffers, in order. */
  List<String> targets() {
    return passes.stream().map(Pass::target).filter(name -> !name.isEmpty()).distinct().toList();
  }

  private void addInput(JsonFields input) {
    String name = input.text("NAME");
    String label = input.text("LABEL");
    List<Float> initial = input.text("TYPE").equals("image") ? List.of() : input.numbers("DEFAULT");
    switch (input.text("TYPE")) {
      case "image" -> controls.clampedImage(declareImage(name), name, label);
      case "float" -> addSlider(declare("float", name), Parameter.Kind.FLOAT, input);
      case "long", "int" -> addMenu(declare("int", name), input);
      case "bool", "event" ->
          controls.add(
              declare("bool", name),
              Parameter.Kind.BOOL,
              new Setting.Scalar(at(initial, 0) == 0 ? 0 : 1),
              label);
      case "point2D" ->
          controls.add(
              declare("vec2", name),
              Parameter.Kind.POINT,
              new Setting.Point(at(initial, 0), at(initial, 1)),
              label);
      case "color" -> {
        var colour =
            new Rgba(
                at(initial, 0),
                at(initial, 1),
                at(initial, 2),
                initial.size() == 3 ? 1 : at(initial, 3));
        controls.add(
            declare("vec4", name), Parameter.Kind.COLOR, new Setting.Colour(colour), label);
      }
      case "audio", "audioFFT" ->
          throw new IllegalArgumentException(
              Diagnostic.quote(name) + " is sound, and sound inputs are not supported");
      case "cube" ->
          throw new IllegalArgumentException(
              Diagnostic.quote(name) + " is a cube map, and cube-map inputs are not supported");
      default ->
          throw new IllegalArgumentException(
              Diagnostic.quote(name)
                  + " has the unknown TYPE "
                  + Diagnostic.quote(input.text("TYPE")));
    }
  }

  private void addSlider(String name, Parameter.Kind kind, JsonFields input) {
    float initial = at(input.numbers("DEFAULT"), 0);
    float lower = at(input.numbers("MIN"), 0);
    float upper = at(input.numbers("MAX"), 0);
    if (lower < upper) {
      controls.slider(name, kind, lower, upper, initial, input.text("LABEL"));
    } else {
      controls.slider(name, kind, initial, input.text("LABEL"));
    }
  }

  /** A choice is named by its label, and the shader gets its value. */
  private void addMenu(String name, JsonFields input) {
    List<Float> values = input.numbers("VALUES");
    List<Float> initial = input.numbers("DEFAULT");
    List<String> labels =
        input.texts("LABELS").stream().map(label -> label.strip().replaceAll("\\W+", "_")).toList();
    int chosen = initial.isEmpty() ? 0 : values.indexOf(initial.getFirst());
    if (values.isEmpty()
        || chosen < 0
        || labels.size() != values.size()
        || labels.contains("")
        || new HashSet<>(labels).size() != labels.size()) {
      addSlider(name, Parameter.Kind.INT, input);
      return;
    }
    int number =
        controls.add(
            new Parameter(
                name,
                Parameter.Kind.CHOICE,
                CoordinateSystem.DEFAULT,
                0,
                values.size() - 1,
                labels,
                Optional.of(new Setting.Scalar(chosen)),
                input.text("LABEL")));
    controls.set(
        name,
        host -> {
          Builder b = host.builder();
          Value value = f32(values.getFirst());
          for (int i = 1; i < values.size(); i++) {
            value = b.select(b.ge(host.numbers(number).getFirst(), i), f32(values.get(i)), value);
          }
          return List.of(value);
        });
  }

  /** Version 1 has a list with names where version 2 has an object. */
  private void addImports(JsonFields json) {
    if (json.get("IMPORTED").filter(all -> all.isJsonArray()).isPresent()) {
      json.children("IMPORTED").forEach(image -> addImport(image.text("NAME"), image.text("PATH")));
    } else {
      JsonFields all = json.child("IMPORTED");
      all.object().keySet().forEach(name -> addImport(name, all.child(name).text("PATH")));
    }
  }

  /** A shader from a stranger may name a picture in its own folder or below, and no other file. */
  private void addImport(String name, String file) {
    Path path = Path.of(file).normalize();
    if (file.isEmpty() || path.getRoot() != null || path.startsWith("..")) {
      throw new IllegalArgumentException(
          "the PATH of " + Diagnostic.quote(name) + " must name a file in the shader's own folder");
    }
    controls.clampedImage(declareImage(name), name, "By default " + file + ", beside the shader.");
    if (!source.name().startsWith("<")) {
      imports.put(name, Path.of(source.name()).resolveSibling(path));
    }
  }

  /** Version 1 lists the persistent buffers apart from the passes. */
  private void addPasses(JsonFields json) {
    boolean described =
        json.get("PERSISTENT_BUFFERS").filter(all -> all.isJsonObject()).isPresent();
    Collection<String> kept =
        described
            ? json.child("PERSISTENT_BUFFERS").object().keySet()
            : json.texts("PERSISTENT_BUFFERS");
    for (JsonFields pass : json.children("PASSES")) {
      String target = pass.text("TARGET");
      JsonFields buffer =
          described && kept.contains(target)
              ? json.child("PERSISTENT_BUFFERS").child(target)
              : pass;
      boolean persistent = !target.isEmpty() && (pass.flag("PERSISTENT") || kept.contains(target));
      passes.add(
          new Pass(
              target,
              persistent,
              pass.flag("FLOAT") || buffer.flag("FLOAT"),
              size(pass).or(() -> size(buffer))));
    }
    if (passes.size() > MAX_PASSES) {
      throw new IllegalArgumentException("there may be " + MAX_PASSES + " passes at most");
    }
    if (passes.isEmpty()) {
      passes.add(new Pass("", false, false, Optional.empty()));
    }
    targets().forEach(this::declareImage);
  }

  private static Optional<String> size(JsonFields pass) {
    return pass.text("WIDTH").isEmpty() && pass.text("HEIGHT").isEmpty()
        ? Optional.empty()
        : Optional.of(length(pass, "WIDTH") + ", " + length(pass, "HEIGHT"));
  }

  /** An expression such as {@code $WIDTH / 2} as GLSL, in which every number is a float. */
  private static String length(JsonFields pass, String key) {
    String text = pass.text(key).isEmpty() ? "$" + key : pass.text(key);
    if (!text.matches("[\\w $.,()*/+-]+") || text.contains("//") || text.contains("/*")) {
      throw new IllegalArgumentException(
          "the " + key + " " + Diagnostic.quote(text) + " is no arithmetic expression");
    }
    return text.replaceAll("(?<![\\w.])(\\d+)(?![\\w.])", "$1.0")
        .replaceAll("\\$WIDTH\\b", "RENDERSIZE.x")
        .replaceAll("\\$HEIGHT\\b", "RENDERSIZE.y")
        .replaceAll("\\$(\\w+)", "float($1)");
  }

  private String declareImage(String name) {
    declare("sampler2D", name);
    declarations.append("#define _%s_imgRect vec4(0.0, 0.0, IMG_SIZE(%s))\n".formatted(name, name));
    return name;
  }

  private String declare(String type, String name) {
    if (!name.matches("[A-Za-z_]\\w*")) {
      throw new IllegalArgumentException(
          Diagnostic.quote(name) + " is not a name that GLSL allows");
    }
    if (!names.add(name)) {
      throw new IllegalArgumentException(Diagnostic.quote(name) + " is named twice");
    }
    declarations.append("uniform %s %s;\n".formatted(type, name));
    return name;
  }

  private static float at(List<Float> numbers, int index) {
    return index < numbers.size() ? numbers.get(index) : 0;
  }
}
