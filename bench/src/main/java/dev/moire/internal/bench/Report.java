package dev.moire.internal.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of a run, as Markdown. */
record Report(String machine, List<Verdict> verdicts, Optional<RenderTimes> times) {
  static final String CHART = "images/performance.svg";

  private static final String START = "<!-- results: written by bench/run -->";
  private static final String END = "<!-- end of results -->";

  boolean hasFailure() {
    return verdicts.stream().anyMatch(verdict -> verdict.status() == Verdict.Status.FAILED)
        || times.stream().anyMatch(measured -> !failures(measured).isEmpty());
  }

  String markdown() {
    List<String> parts = new ArrayList<>(List.of(machine, targets()));
    times.ifPresent(
        measured -> {
          measured.levels().forEach(level -> parts.add(renders(measured, level)));
          parts.addAll(failures(measured));
        });
    return String.join("\n\n", parts) + "\n";
  }

  /** The page with this report, and its chart, in place of what stood between the markers. */
  String placedIn(String page) {
    int start = page.indexOf(START);
    int end = page.indexOf(END);
    if (start < 0 || end < start) {
      throw new BenchmarkException("the page lacks the lines " + START + " and " + END);
    }
    String chart =
        times.isPresent() ? "![Render time of each filter in each program](" + CHART + ")\n\n" : "";
    return page.substring(0, start)
        + START
        + "\n\n"
        + chart
        + markdown()
        + "\n"
        + page.substring(end);
  }

  private String targets() {
    List<List<String>> rows = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      String status =
          switch (verdict.status()) {
            case MET -> "met";
            case MISSED -> "**missed**";
            case REPORTED -> "";
            case FAILED -> "**FAILED**";
            case NOT_MEASURED -> "not measured";
          };
      rows.add(
          List.of(verdict.goal().measure(), verdict.goal().target(), verdict.result(), status));
    }
    return table(List.of("Measure", "Target", "Result", "Verdict"), "---", rows);
  }

  private static String renders(RenderTimes times, Level level) {
    // A program without CPU levels would only repeat its figures.
    List<Tool> tools =
        times.tools().stream()
            .filter(tool -> tool.hasLevels() || level == times.levels().getFirst())
            .toList();
    List<List<String>> rows = new ArrayList<>();
    for (Workload workload : times.workloads()) {
      rows.add(row(workload.title(), tools, tool -> cell(times, workload, tool, level)));
    }
    rows.add(
        row(
            "memcpy, the floor",
            tools,
            tool -> tool == Tool.MOIRE ? time(times, times.memcpy()) : ""));
    return "### Render times"
        + level.suffix()
        + "\n\nNanoseconds a pixel, on one thread at "
        + times.side()
        + "x"
        + times.side()
        + ". In brackets, how many times as fast Moire is; a loss is in bold.\n\n"
        + table(row("Filter", tools, Tool::title), "--:", rows);
  }

  private static List<String> row(String heading, List<Tool> tools, Function<Tool, String> cell) {
    return Stream.concat(Stream.of(heading), tools.stream().map(cell)).toList();
  }

  private static String cell(RenderTimes times, Workload workload, Tool tool, Level level) {
    String time = times.get(workload, tool, level).map(outcome -> time(times, outcome)).orElse("");
    return tool == Tool.MOIRE
        ? time
        : time + times.speedUp(workload, tool, level).map(Report::bracketed).orElse("");
  }

  private static String bracketed(double ratio) {
    String text = Figures.ratio(ratio);
    return " (" + (ratio < 1 ? "**" + text + "**" : text) + ")";
  }

  private static String time(RenderTimes times, Timing outcome) {
    return switch (outcome) {
      case Timing.Timed timed -> Figures.of(times.nanosAPixel(timed));
      case Timing.Failed _ -> "**FAILED**";
    };
  }

  private static List<String> failures(RenderTimes times) {
    List<String> lines = new ArrayList<>();
    times
        .cells()
        .forEach(
            (cell, outcome) -> {
              if (outcome instanceof Timing.Failed(String reason)) {
                lines.add(
                    "**FAILED**: "
                        + cell.workload()
                        + " in "
                        + cell.tool().title()
                        + cell.level().suffix()
                        + ": "
                        + reason);
              }
            });
    Collections.sort(lines);
    return lines;
  }

  private static String table(List<String> headings, String alignment, List<List<String>> rows) {
    StringJoiner table = new StringJoiner("\n");
    table.add(line(headings)).add("|---|" + (alignment + "|").repeat(headings.size() - 1));
    rows.forEach(row -> table.add(line(row)));
    return table.toString();
  }

  private static String line(List<String> cells) {
    return cells.stream()
        .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
        .collect(Collectors.joining(" | ", "| ", " |"));
  }
}
