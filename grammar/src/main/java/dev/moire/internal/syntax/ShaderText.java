package dev.moire.internal.syntax;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a GLSL shader from a script, without loading anything that could compile it. */
public final class ShaderText {
  /** The extensions of the files that are always shaders. */
  public static final List<String> EXTENSIONS = List.of("glsl", "frag", "fs");

  private ShaderText() {}

  /** A text with no telling name, as an editor holds it, is known by its header or entry point. */
  public static boolean isShader(Source source) {
    String extension = extension(source.name());
    if (extension.equals("mm") || extension.equals("mmc")) {
      return false;
    }
    String text = source.text();
    return EXTENSIONS.contains(extension)
        || isExport(source)
        || (text.stripLeading().startsWith("/*")
            && text.stripLeading().substring(2).stripLeading().startsWith("{"))
        || ((text.contains("mainImage") || text.contains("transition"))
            && Pattern.compile("(?m)^\\h*(void\\s+mainImage|vec4\\s+transition)\\s*\\(")
                .matcher(text)
                .find());
  }

  /** Whether it is the JSON that Shadertoy exports. */
  public static boolean isExport(Source source) {
    String text = source.text().stripLeading();
    return (text.startsWith("{") || text.startsWith("[")) && text.contains("\"renderpass\"");
  }

  /** The name of the filter: that of its file, spelled so that a script can call it. */
  public static String name(Source source) {
    String path = source.name();
    String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    int dot = file.lastIndexOf('.');
    if (dot <= 0) {
      return "shader";
    }
    String name = file.substring(0, dot).replaceAll("\\W+", "_");
    return Character.isDigit(name.charAt(0)) ? "_" + name : name;
  }

  /** The extension of a file's name in lower case, or the empty string. */
  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
