package dev.moire.internal.glsl;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.Script;
import dev.moire.internal.check.ShaderCompiler;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;

/** Tells which convention a shader follows, and compiles it by that. */
public final class GlslCompiler implements ShaderCompiler {
  /** glslang recurses once for each term of a sum, and a script of 1 MB may be one sum. */
  private static final long STACK_BYTES = 1L << 30;

  @Override
  public Script compile(Source source, Library library) throws ScriptException {
    var result = new CompletableFuture<Script>();
    Thread.ofPlatform()
        .daemon()
        .stackSize(STACK_BYTES)
        .name("moire-glsl")
        .start(
            () -> {
              try {
                result.complete(byConvention(source, library));
              } catch (ScriptException | RuntimeException | Error failure) {
                result.completeExceptionally(failure);
              }
            });
    try {
      return result.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof ScriptException refusal) {
        throw refusal;
      }
      throw wrapped;
    }
  }

  private static Script byConvention(Source source, Library library) throws ScriptException {
    if (ShaderText.isExport(source)) {
      return ShadertoyExport.compile(source);
    }
    String code = GlslText.withoutComments(source.text());
    Filter filter;
    if (IsfHeader.startsIn(source)) {
      filter = Isf.compile(source, library);
    } else if (holds(code, "transition\\s*\\(") && !holds(code, "void\\s+mainImage")) {
      filter = Transition.compile(source);
    } else if (holds(code, "mainImage")) {
      filter = Shadertoy.compile(source);
    } else {
      throw GlslText.refusal(
          source,
          "this shader follows none of the conventions that Moire knows",
          "it needs void mainImage(out vec4 colour, vec2 position) as on Shadertoy,\n"
              + "vec4 transition(vec2 uv) as in gl-transitions, or a JSON header as in ISF");
    }
    return new Script(filter, List.of(), List.of());
  }

  private static boolean holds(String code, String words) {
    return Pattern.compile("\\b" + words).matcher(code).find();
  }
}
