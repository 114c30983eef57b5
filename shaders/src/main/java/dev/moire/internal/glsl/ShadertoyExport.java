package dev.moire.internal.glsl;

import com.google.gson.JsonElement;
import dev.moire.internal.check.Script;
import dev.moire.internal.spirv.SamplerBinding;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.ShaderCode;
import dev.moire.internal.tree.ShaderPass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The JSON that Shadertoy exports, or that its API gives: all of a shader's tabs, and what each
 * channel is.
 */
final class ShadertoyExport {
  /** A tab that draws, with its channels by number. */
  private record Tab(
      String name, List<String> outputs, SpirvModule module, Map<Integer, JsonFields> inputs) {}

  private final Source source;
  private final Controls controls = new Controls();
  private final List<Diagnostic> warnings = new ArrayList<>();

  /** The buffers in order, then the image. */
  private final List<Tab> tabs = new ArrayList<>();

  /** The parameter of each texture or buffer, by its id. */
  private final Map<String, Integer> images = new HashMap<>();

  private ShadertoyExport(Source source) {
    this.source = source;
  }

  static Script compile(Source source) throws ScriptException {
    JsonElement json = JsonFields.parse(source, 0, source.text().length());
    try {
      if (json.isJsonArray() && json.getAsJsonArray().size() != 1) {
        throw new IllegalArgumentException(
            "it holds " + json.getAsJsonArray().size() + " shaders; export one by itself");
      }
      JsonFields root =
          JsonFields.of(json.isJsonArray() ? json.getAsJsonArray().get(0) : json, "the export");
      var export = new ShadertoyExport(source);
      Filter filter = export.filter(root.get("Shader").isPresent() ? root.child("Shader") : root);
      return new Script(filter, List.copyOf(export.warnings), List.of());
    } catch (IllegalArgumentException e) {
      throw GlslText.refusal(source, "this Shadertoy cannot be run: " + e.getMessage(), "");
    }
  }

  private Filter filter(JsonFields shader) throws ScriptException {
    readTabs(shader.children("renderpass"));
    tabs.reversed().forEach(this::addTextures);
    Shadertoy.setUniforms(controls);
    String doc = shader.child("info").text("name");
    Controls withBuffers = controls.copy();
    for (Tab buffer : tabs.subList(0, tabs.size() - 1)) {
      int parameter = withBuffers.image(buffer.name, "");
      buffer.outputs.forEach(id -> images.put("buffer " + id, parameter));
    }
    List<ShaderPass> passes = new ArrayList<>();
    for (Tab tab : tabs) {
      int number = passes.size();
      Controls own = withBuffers.copy();
      Shadertoy.bind(own, channels(tab));
      ShaderCode code =
          host -> {
            List<Value> colour = own.colour(tab.module, host, Map.of());
            return number == tabs.size() - 1 ? Shadertoy.opaque(colour) : colour;
          };
      passes.add(
          new ShaderPass(
              own.filter(source, doc, Map.of(), code),
              number,
              isReadBeforeItIsDrawn(number),
              ShaderPass.Extent.CANVAS));
    }
    return passes.size() == 1
        ? passes.getFirst().filter()
        : controls.filter(source, doc, Map.of(), passes);
  }

  private void readTabs(List<JsonFields> all) throws ScriptException {
    if (!ofType(all, "cubemap").isEmpty()) {
      throw new IllegalArgumentException("it has a cube-map tab, and cube maps are not supported");
    }
    if (ofType(all, "image").size() != 1 || ofType(all, "buffer").size() > Shadertoy.CHANNELS) {
      throw new IllegalArgumentException("it needs one Image tab, and may have four buffers");
    }
    if (!ofType(all, "sound").isEmpty()) {
      warnings.add(Diagnostic.warning(source, new Span(0, 0), "the Sound tab is not played", ""));
    }
    List<JsonFields> drawing = new ArrayList<>(ofType(all, "buffer"));
    drawing.sort(Comparator.comparing(tab -> tab.text("name").replace("Buffer", "Buf")));
    drawing.addAll(ofType(all, "image"));
    for (JsonFields tab : drawing) {
      List<Source> texts =
          Stream.concat(ofType(all, "common").stream(), Stream.of(tab)).map(this::text).toList();
      SpirvModule module = Shadertoy.module(texts);
      Map<Integer, JsonFields> inputs = new TreeMap<>();
      for (JsonFields input : tab.children("inputs")) {
        input.numbers("channel").stream()
            .map(Float::intValue)
            .filter(number -> module.uses(Shadertoy.channel(number)))
            .forEach(number -> inputs.put(number, input));
      }
      tabs.add(
          new Tab(
              name(tab),
              tab.children("outputs").stream().map(output -> output.text("id")).toList(),
              module,
              inputs));
    }
  }

  /**
   * A texture is named after the first channel that reads it, and after its tab if that name is
   * taken.
   */
  private void addTextures(Tab tab) {
    tab.inputs.forEach(
        (number, input) -> {
          String name = Shadertoy.channel(number);
          String place = name + " of " + tab.name + " is ";
          switch (type(input)) {
            case "buffer" -> {}
            case "texture", "video", "webcam" ->
                images.computeIfAbsent(
                    id(input),
                    _ ->
                        controls.image(
                            controls.has(name) ? tab.name.replaceAll("\\W", "") + "_" + name : name,
                            place + "a " + type(input) + " on Shadertoy."));
            case "music", "musicstream", "mic" ->
                throw new IllegalArgumentException(
                    place + "sound, and sound inputs are not supported");
            case "keyboard" ->
                throw new IllegalArgumentException(
                    place + "the keyboard, and keyboard inputs are not supported");
            default ->
                throw new IllegalArgumentException(
                    place
                        + Diagnostic.quote(type(input))
                        + ", and cube-map and volume inputs are not supported");
          }
        });
  }

  private Map<Integer, SamplerBinding> channels(Tab tab) {
    Map<Integer, SamplerBinding> channels = new HashMap<>();
    tab.inputs.forEach(
        (number, input) -> {
          Integer parameter = images.get(id(input));
          JsonFields sampler = input.child("sampler");
          // A buffer whose tab has been closed is black.
          if (parameter != null) {
            var texture =
                new ShaderCode.Texture(
                    parameter,
                    sampler.text("filter").equals("nearest"),
                    sampler.text("wrap").equals("repeat"));
            boolean upsideDown =
                !type(input).equals("buffer") && sampler.text("vflip").equals("false");
            channels.put(
                number,
                new SamplerBinding(texture, sampler.text("filter").equals("mipmap"), upsideDown));
          }
        });
    return channels;
  }

  private boolean isReadBeforeItIsDrawn(int number) {
    return number < tabs.size() - 1
        && tabs.subList(0, number + 1).stream()
            .flatMap(tab -> tab.inputs.values().stream())
            .anyMatch(
                input ->
                    type(input).equals("buffer")
                        && tabs.get(number).outputs.contains(input.text("id")));
  }

  private Source text(JsonFields tab) {
    return new Source(source.name() + " (" + name(tab) + ")", tab.text("code"));
  }

  private static String name(JsonFields tab) {
    String name = tab.text("name").replaceAll("[^\\w ]", "");
    return name.isEmpty() ? tab.text("type") : name;
  }

  private static List<JsonFields> ofType(List<JsonFields> tabs, String type) {
    return tabs.stream().filter(tab -> tab.text("type").equals(type)).toList();
  }

  /** The API and the export name this field differently. */
  private static String type(JsonFields input) {
    return input.text(input.get("ctype").isPresent() ? "ctype" : "type");
  }

  private static String id(JsonFields input) {
    return type(input) + " " + input.text("id");
  }
}
