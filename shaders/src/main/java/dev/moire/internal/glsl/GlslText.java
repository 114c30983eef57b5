package dev.moire.internal.glsl;

import dev.moire.internal.spirv.RefusedShader;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Lines;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A whole shader: the user's texts between declarations of ours. It is compiled as GLSL 4.50, which
 * takes nearly all that ES 3.00 and the old desktop versions do, and its errors go back to the
 * user's lines.
 */
final class GlslText {
  /** The variable that {@code gl_FragColor} stands for. */
  static final String COLOUR = "moire_colour";

  private static final String SUFFIX = "_moire";
  private static final int MAX_ERRORS = 10;

  /** Names that older versions leave free, or give to functions that are gone. */
  private static final Pattern RENAMED =
      Pattern.compile(
          "\\b(active|buffer|coherent|common|filter|noperspective|partition|patch|precise|readonly"
              + "|resource|restrict|sample|shared|subroutine|writeonly|texture2D|texture2DLod)\\b");

  private static final Pattern IGNORED_LINE =
      Pattern.compile("(?m)^\\h*#\\h*(version|extension|line|pragma)\\b.*$");
  private static final Pattern MESSAGE =
      Pattern.compile(Shaderc.NAME + "(?::(\\d{1,9}))?: error: (?:'(.*?)' ?: *)?(.*)");

  /** A text of the user's, and the line of the whole at which it starts. */
  private record Piece(Source source, int firstLine, int lines) {}

  private final Shaderc.Role role;
  private final StringBuilder text = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();
  private int nextLine = 1;

  GlslText(Shaderc.Role role) {
    this.role = role;
    own("#version 450");
    own(
        role == Shaderc.Role.FRAGMENT
            ? "out vec4 " + COLOUR + ";\n#define varying in"
            : "#define varying out");
    own(
        """
        vec4 texture2D(sampler2D image, vec2 at) { return textureLod(image, at, 0.0); }
        vec4 texture2D(sampler2D image, vec2 at, float bias) { return texture2D(image, at); }
        vec4 texture2DLod(sampler2D image, vec2 at, float level) { return textureLod(image, at, level); }\
        """);
  }

  /** What a name of the user's is called in the compiled module. */
  static String compiledName(String name) {
    return RENAMED.matcher(name).replaceAll("$1" + SUFFIX).replace("gl_FragColor", COLOUR);
  }

  static String usersName(String compiled) {
    return compiled.replace(SUFFIX, "").replace(COLOUR, "gl_FragColor");
  }

  /** Blanks the comments, and keeps every other character in its place. */
  static String withoutComments(String glsl) {
    var code = new StringBuilder(glsl);
    int at = 0;
    while (at < glsl.length()) {
      String closer = glsl.startsWith("//", at) ? "\n" : glsl.startsWith("/*", at) ? "*/" : "";
      if (closer.isEmpty()) {
        at++;
        continue;
      }
      int found = glsl.indexOf(closer, at + 2);
      for (int end = found < 0 ? glsl.length() : found + closer.length(); at < end; at++) {
        code.setCharAt(at, glsl.charAt(at) == '\n' ? '\n' : ' ');
      }
    }
    return code.toString();
  }

  /** An error about a whole file. */
  static ScriptException refusal(Source source, String message, String hint) {
    return new ScriptException(Diagnostic.error(source, new Span(0, 0), message, hint));
  }

  /** Appends lines that the user did not write. */
  GlslText own(String lines) {
    text.append(compiledName(lines)).append('\n');
    nextLine += (int) lines.chars().filter(c -> c == '\n').count() + 1;
    return this;
  }

  /** Appends a text of the user's. The last one is blamed for errors in our own lines. */
  GlslText users(Source source) {
    int first = nextLine;
    // A backslash at the very end would swallow the next line.
    own(
        IGNORED_LINE.matcher(source.text().replace("\r\n", "\n").replace('\r', '\n')).replaceAll("")
            + "\n");
    pieces.add(new Piece(source, first, nextLine - first));
    return this;
  }

  SpirvModule compile() throws ScriptException {
    if (MacroSize.isTooLarge(withoutComments(text.toString()))) {
      throw refusal(
          pieces.getLast().source,
          "the shader's macros expand to more than " + MacroSize.MAX_TOKENS + " words and signs",
          "");
    }
    Shaderc.Output output;
    try {
      output = Shaderc.compile(text.toString(), role);
    } catch (LinkageError missing) {
      throw refusal(
          pieces.getLast().source,
          "the GLSL compiler, shaderc, cannot be loaded on this machine",
          missing.toString());
    }
    if (output.words().isEmpty()) {
      throw new ScriptException(errors(output.messages()));
    }
    try {
      return SpirvModule.read(output.words().get().array());
    } catch (RefusedShader refused) {
      throw new ScriptException(error(refused.line(), "", Objects.toString(refused.getMessage())));
    }
  }

  /** One for each line: glslang's later complaints about a line follow from its first. */
  private List<Diagnostic> errors(String messages) {
    Map<Integer, Diagnostic> byLine = new LinkedHashMap<>();
    Matcher found = MESSAGE.matcher(usersName(messages));
    while (found.find() && byLine.size() < MAX_ERRORS) {
      int line = found.group(1) == null ? 0 : Integer.parseInt(found.group(1));
      String word = Objects.toString(found.group(2), "");
      String message = found.group(3).strip().replaceAll("\\s+", " ");
      if (byLine.isEmpty()
          || (pieceAt(line).isPresent() && !message.contains("compilation terminated"))) {
        byLine.putIfAbsent(line, error(line, word, worded(word, message)));
      }
    }
    return byLine.isEmpty()
        ? List.of(error(0, "", messages.lines().findFirst().orElse("the shader is not valid")))
        : List.copyOf(byLine.values());
  }

  private static String worded(String word, String message) {
    if (word.equals("#include")) {
      return "a shader cannot #include other files; paste their text in";
    }
    if (message.equals("memory exhausted")) {
      return "the brackets or blocks are nested too deeply";
    }
    return word.isEmpty() ? message : Diagnostic.quote(word) + ": " + message;
  }

  private Optional<Piece> pieceAt(int line) {
    return pieces.stream()
        .filter(p -> line >= p.firstLine && line < p.firstLine + p.lines)
        .findFirst();
  }

  /** Marks a word if the line has it, and else the line. A fault past the text is at its end. */
  private Diagnostic error(int line, String word, String message) {
    Piece piece = pieceAt(line).orElse(pieces.getLast());
    if (line < piece.firstLine) {
      return Diagnostic.error(piece.source, new Span(0, 0), message, "");
    }
    String all = piece.source.text();
    Lines lines = piece.source.lines();
    Span span =
        lines.span(Math.min(line - piece.firstLine + 1, lines.line(all.stripTrailing().length())));
    String shown = piece.source.text(span);
    Matcher named = Pattern.compile("(?<!\\w)" + Pattern.quote(word) + "(?!\\w)").matcher(shown);
    return Diagnostic.error(
        piece.source,
        !word.isEmpty() && named.find()
            ? new Span(span.start() + named.start(), span.start() + named.end())
            : new Span(span.end() - shown.stripLeading().length(), span.end()),
        message,
        "");
  }
}
