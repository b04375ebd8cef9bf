package io.github.gridgames.tictactoe.internal.diagram;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.tictactoe.Board;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The ways in which programs print a board. Each draws rows that have one character a cell. */
enum Style {
  PACKED(rows -> lines(rows, "", "", "")),
  JOINED_BY_A_SPACE(rows -> lines(rows, "", " ", "")),
  SPACE_AFTER_EACH(rows -> lines(rows, "", " ", " ")),
  SPACE_BEFORE_EACH(rows -> lines(rows, " ", " ", "")),
  SPACES_AROUND_EACH(rows -> lines(rows, " ", "  ", " ")),
  JOINED_BY_THREE_SPACES(rows -> lines(rows, "", "   ", "")),
  JOINED_BY_TABS(rows -> lines(rows, "", "\t", "")),
  PACKED_AND_INDENTED_BY_ONE(rows -> lines(rows, " ", "", "")),
  PACKED_AND_INDENTED_BY_TWO(rows -> lines(rows, "  ", "", "")),
  JOINED_AND_INDENTED(rows -> lines(rows, "    ", " ", "")),
  DOUBLE_SPACED(rows -> lines(rows, "", " ", "").replace("\n", "\n\n")),
  SLASHES(rows -> String.join("/", rows)),
  JOINED_AND_RULED(rows -> ruled(lines(rows, "", " ", ""), rule(rows, "", "-", "-", ""))),
  LABELLED(rows -> labelled(rows, lines(rows, " ", " ", ""), "  ", " ")),
  NUMBERED_AT_THE_SIDE(rows -> numbered(lines(rows, " ", " ", ""))),

  BARS(rows -> lines(rows, "", "|", "")),
  SPACED_BARS(rows -> lines(rows, "", " | ", "")),
  INDENTED_BARS(rows -> lines(rows, "     ", " | ", " ")),
  BAR_AFTER_EACH(rows -> lines(rows, "", " | ", " | ")),
  BAR_BEFORE_EACH(rows -> lines(rows, "| ", " | ", " ")),
  BARS_AND_DASHES(rows -> ruled(lines(rows, "", " | ", ""), rule(rows, "", "-", "---", ""))),
  BARS_AND_JUNCTIONS(rows -> ruled(lines(rows, " ", " | ", " "), rule(rows, "", "---", "+", ""))),
  BARS_THROUGH_RULES(rows -> ruled(lines(rows, " ", " | ", " "), rule(rows, "", "---", "|", ""))),
  THIN_RULES(rows -> ruled(lines(rows, "", "|", ""), rule(rows, "", "-", "|", ""))),
  TALL_CELLS(Style::tall),
  UNDERLINED(Style::underlined),
  FRAMED_BARS(rows -> lines(rows, "|", "|", "|")),
  INDENTED_FRAMED_BARS(rows -> lines(rows, "    | ", " | ", " |")),
  TABLE(Style::table),
  BOX_DRAWING(rows -> boxed(table(rows))),
  MARKDOWN(rows -> markdown(rows, "")),
  MARKDOWN_WITH_A_BLANK_HEADER(rows -> markdown(rows, rule(rows, "|", "   ", "|", "|\n"))),
  LABELLED_BARS(rows -> labelled(rows, lines(rows, " | ", " | ", " |"), "    ", "   ")),

  FRAME(rows -> lines(rows, "|", "", "|")),
  PADDED_FRAME(rows -> lines(rows, "| ", "", " |")),
  JOINED_IN_A_FRAME(rows -> lines(rows, "|", " ", "|")),
  JOINED_IN_A_BOX(rows -> framed(lines(rows, "| ", " ", " |"), rule(rows, "--", "-", "-", "--"))),

  JSON_ROWS(rows -> "[" + lines(rows, "\"", "", "\"").replace("\n", ", ") + "]"),
  PYTHON_JOINED_ROWS(rows -> "[" + lines(rows, "'", " ", "'").replace("\n", ",\n ") + "]"),
  PYTHON_CELLS(rows -> "[" + lines(rows, "'", "', '", "'").replace("\n", ", ") + "]"),
  PYTHON_NESTED(rows -> "[" + lines(rows, "['", "', '", "']").replace("\n", ", ") + "]"),
  PYTHON_ROW_BY_ROW(rows -> lines(rows, "['", "', '", "']")),
  JAVA_NESTED(rows -> "[" + lines(rows, "[", ", ", "]").replace("\n", ", ") + "]"),
  BRACKETED_CELLS(rows -> lines(rows, "[", "][", "]"));

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final Function<List<String>, String> drawing;

  Style(Function<List<String>, String> drawing) {
    this.drawing = drawing;
  }

  String draw(Board board, char empty) {
    return drawing.apply(board.toString().replace('.', empty).lines().toList());
  }

  private static String lines(List<String> rows, String before, String between, String after) {
    UnaryOperator<String> line = row -> before + String.join(between, row.split("")) + after;
    return rows.stream().map(line).collect(joining("\n"));
  }

  private static String rule(
      List<String> rows, String before, String cell, String between, String after) {
    return before + (cell + between).repeat(rows.get(0).length() - 1) + cell + after;
  }

  private static String ruled(String lines, String rule) {
    return lines.replace("\n", "\n" + rule + "\n");
  }

  private static String framed(String lines, String rule) {
    return rule + "\n" + lines + "\n" + rule;
  }

  private static String table(List<String> rows) {
    String rule = rule(rows, "+", "---", "+", "+");
    return framed(ruled(lines(rows, "| ", " | ", " |"), rule), rule);
  }

  private static String boxed(String table) {
    return table.replace("---", "\u2500\u2500\u2500").replace('+', '\u253C').replace('|', '\u2502');
  }

  private static String markdown(List<String> rows, String header) {
    String rule = rule(rows, "|", "---", "|", "|");
    return (header + lines(rows, "| ", " | ", " |") + "\n").replaceFirst("\n", "\n" + rule + "\n");
  }

  private static String tall(List<String> rows) {
    String spacer = rule(rows, "", "   ", "|", "");
    String rule = spacer + "\n" + rule(rows, "", "---", "-", "") + "\n" + spacer;
    return framed(ruled(lines(rows, " ", " | ", " "), rule), spacer);
  }

  private static String underlined(List<String> rows) {
    String lines = lines(rows, " ", " | ", " ");
    int lastRow = lines.lastIndexOf('\n') + 1;
    return lines.substring(0, lastRow).replace(' ', '_') + lines.substring(lastRow);
  }

  private static String numbered(String lines) {
    List<String> rows = lines.lines().toList();
    return IntStream.range(0, rows.size())
        .mapToObj(row -> (row + 1) + rows.get(row))
        .collect(joining("\n"));
  }

  private static String labelled(List<String> rows, String lines, String before, String between) {
    return IntStream.range(0, rows.get(0).length())
            .mapToObj(BoardDiagram::columnName)
            .collect(joining(between, before, "\n"))
        + numbered(lines);
  }
}
