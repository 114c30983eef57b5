package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;
import static java.util.Objects.requireNonNull;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.spirv.SamplerBinding;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.spirv.Translator;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.ShaderCode;
import dev.moire.internal.tree.ShaderPass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The parameters of a shader's filter, and what each of its uniforms is set to. */
final class Controls {
  /** Gives the numbers of a uniform, which are converted to its type. */
  @FunctionalInterface
  interface Feed {
    List<Value> of(ShaderCode.Host host);
  }

  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<String, Feed> feeds = new HashMap<>();
  private final List<SamplerBinding> channels = new ArrayList<>();

  /** The same so far, for a pass that adds its own. */
  Controls copy() {
    var copy = new Controls();
    copy.parameters.addAll(parameters);
    copy.feeds.putAll(feeds);
    copy.channels.addAll(channels);
    return copy;
  }

  List<Parameter> parameters() {
    return List.copyOf(parameters);
  }

  boolean has(String name) {
    return feeds.containsKey(GlslText.compiledName(name))
        || parameters.stream().anyMatch(p -> p.name().equals(name));
  }

  void set(String uniform, Feed feed) {
    feeds.put(GlslText.compiledName(uniform), feed);
  }

  void set(String uniform, double... numbers) {
    set(uniform, _ -> Arrays.stream(numbers).<Value>mapToObj(Arithmetic::f32).toList());
  }

  /** Adds an image parameter, and gives its number. */
  int image(String name, String doc) {
    parameters.add(
        new Parameter(
            name,
            Parameter.Kind.IMAGE,
            CoordinateSystem.PIXEL,
            0,
            0,
            List.of(),
            Optional.empty(),
            doc));
    return parameters.size() - 1;
  }

  void bind(String sampler, SamplerBinding channel) {
    int number = channels.size();
    channels.add(channel);
    set(sampler, _ -> List.of(i32(number)));
  }

  /** Adds an image parameter that a sampler of its name interpolates, with its edges clamped. */
  int clampedImage(String name, String sampler, String doc) {
    int number = image(name, doc);
    bind(sampler, new SamplerBinding(new ShaderCode.Texture(number, false, false), false, false));
    return number;
  }

  /** Adds a parameter that sets the uniform of its name, and gives its number. */
  int add(Parameter parameter) {
    int number = parameters.size();
    parameters.add(parameter);
    set(parameter.name(), host -> host.numbers(number));
    return number;
  }

  int add(String name, Parameter.Kind kind, Setting initial, String doc) {
    return add(
        new Parameter(
            name, kind, CoordinateSystem.DEFAULT, 0, 1, List.of(), Optional.of(initial), doc));
  }

  int slider(
      String name, Parameter.Kind kind, float lower, float upper, float initial, String doc) {
    return add(
        new Parameter(
            name,
            kind,
            CoordinateSystem.DEFAULT,
            lower,
            upper,
            List.of(),
            Optional.of(new Setting.Scalar(initial)),
            doc));
  }

  /** A slider whose range nobody has stated: from 0 to twice its value, or to 1. */
  int slider(String name, Parameter.Kind kind, float initial, String doc) {
    float reach = Math.max(kind == Parameter.Kind.INT ? 10 : 1, 2 * Math.abs(initial));
    return slider(name, kind, initial < 0 ? -reach : 0, reach, initial, doc);
  }

  /** Appends a module's code, with some further values for its inputs. */
  Translator.Outcome run(
      SpirvModule module, ShaderCode.Host host, Map<String, List<Value>> inputs) {
    Map<String, List<Value>> given = new HashMap<>(inputs);
    for (SpirvModule.Global global : module.globals()) {
      Feed feed = feeds.get(global.name());
      if (feed != null) {
        given.put(global.name(), feed.of(host));
      }
    }
    given.put(
        "gl_FragCoord", List.of(host.position().get(0), host.position().get(1), f32(0.5), f32(1)));
    return Translator.run(module, host, given, channels);
  }

  /** The colour that a fragment shader leaves, which is transparent where it discards the pixel. */
  List<Value> colour(SpirvModule module, ShaderCode.Host host, Map<String, List<Value>> inputs) {
    Translator.Outcome outcome = run(module, host, inputs);
    return requireNonNull(outcome.globals().get(GlslText.COLOUR)).stream()
        .map(channel -> host.builder().select(outcome.discarded(), f32(0), channel))
        .toList();
  }

  /** A filter with these parameters and one pass. */
  Filter filter(Source source, String doc, Map<String, Path> imports, ShaderCode code) {
    return filter(source, doc, imports, new Node.Shader(Type.RGBA, new Span(0, 0), code));
  }

  Filter filter(Source source, String doc, Map<String, Path> imports, List<ShaderPass> passes) {
    return filter(
        source, doc, imports, new Node.Passes(Type.RGBA, new Span(0, 0), List.copyOf(passes)));
  }

  private Filter filter(Source source, String doc, Map<String, Path> imports, Node body) {
    var filter =
        new Filter(
            ShaderText.name(source), source, doc, CoordinateSystem.PIXEL, parameters, imports);
    filter.define(body);
    return filter;
  }

  /** The position as a share of the canvas. */
  static List<Value> uv(ShaderCode.Host host) {
    return IntStream.range(0, 2)
        .mapToObj(i -> host.builder().div(host.position().get(i), host.canvas().get(i)))
        .toList();
  }

  /** The seconds since the frame before; that of the default rate in a first frame. */
  static Value frameLength(ShaderCode.Host host) {
    Builder b = host.builder();
    Value mean = b.div(host.seconds(), host.frame());
    return b.select(b.and(b.gt(host.frame(), 0), b.gt(mean, 0)), mean, f32(1 / 25.0));
  }
}
