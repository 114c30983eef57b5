package dev.moire.internal.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where the lines of a text start. LF, CRLF and CR each end one. */
public final class Lines {
  private final String text;
  private final int[] starts;

  Lines(String text) {
    this.text = text;
    starts = IntStream.rangeClosed(0, text.length()).filter(i -> startsLine(text, i)).toArray();
  }

  private static boolean startsLine(String text, int offset) {
    return offset == 0
        || text.charAt(offset - 1) == '\n'
        || (text.charAt(offset - 1) == '\r' && !text.startsWith("\n", offset));
  }

  /** The line, from 1, that holds an offset. */
  public int line(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public Position position(int offset) {
    int line = line(offset);
    return new Position(line, text.codePointCount(starts[line - 1], offset) + 1);
  }

  /** A line's text, without its line end. */
  public Span span(int line) {
    int start = starts[line - 1];
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return new Span(start, end);
  }
}
