package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import java.util.ServiceLoader;

/** The service through which the checker finds the GLSL front end, a layer above it. */
public interface ShaderCompiler {
  /** Compiles a shader of any convention. The library finds the files that belong to it. */
  Script compile(Source source, Library library) throws ScriptException;

  /** Compiles with the front end on the class path, which nothing loads before this is called. */
  static Script check(Source source, Library library) throws ScriptException {
    return ServiceLoader.load(ShaderCompiler.class, ShaderCompiler.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new ScriptException(
                    Diagnostic.error(
                        source,
                        new Span(0, 0),
                        "a shader needs dev.moire:moire-shaders on the class path",
                        "")))
        .compile(source, library);
  }
}
