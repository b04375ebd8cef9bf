package io.github.gridgames.tictactoe.internal.diagram;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The lines of a text that hold cells, told apart from its decoration. */
final class Drawing {
  static final String STROKES = "-_=+| ";
  static final String OR_GIVE_THE_SIZE = ", or give the size: Board.parse(cells, rows, cols)";

  final Text text;
  final int height;
  final int width;
  final int labelledCols;
  final List<DrawnLine> rows;
  final List<DrawnLine> rules = new ArrayList<>();

  /** Takes the size that the caller gives, or zeros. */
  Drawing(Text text, int height, int width) {
    this.text = text;
    this.height = height;
    this.width = width;
    rows = Lines.of(text);
    labelledCols = Labels.strip(rows);
    boolean barred = has("|");
    takeRules(line -> line.has("=+") || (barred && !line.has("|") && line.has("-_")));
    // A blank line may be a row if it is as long as one, but a lone space or a tab is a stray.
    int length =
        rows.stream().filter(row -> row.has("xo")).mapToInt(DrawnLine::length).max().orElse(0);
    boolean mostlyBlank = 2 * rows.stream().filter(row -> row.signs() == 0).count() > rows.size();
    dropBlankLines(line -> barred || (length > 0 ? line.length() != length : !mostlyBlank));
    dropBlankLines(
        line -> (line.length() == 1 && width != 1) || text.charAt(line.end() - 1) == '\t');
    takeRulesOf("-");
    if (!barred || has(".-")) { // In "___|_X_" the underscores are cells and a rule line at once.
      takeRulesOf("_");
    }
    if (rows.isEmpty()) {
      throw RowCounter.noCells(text, 0);
    }
    rows.forEach(row -> row.forEachSign(i -> checkSymbol(row.chars().charAt(i), row.start() + i)));
  }

  private void checkSymbol(char c, int offset) {
    if (c == '0') {
      throw text.error(offset, "'0' is the digit zero; did you mean the letter O?");
    } else if (c != 'x' && c != 'o' && c != '.' && c != '-' && c != '_') {
      String labels = Text.isDigit(c) ? "; labels must count in order" : "";
      throw text.error(offset, text.quote(offset) + " is not X, O, or '.' for empty" + labels);
    }
  }

  private void dropBlankLines(Predicate<DrawnLine> test) {
    rows.removeIf(line -> line.ending() == '\n' && line.hasOnly(" ") && test.test(line));
  }

  private void takeRules(Predicate<DrawnLine> test) {
    rows.stream().filter(line -> line.hasOnly(STROKES) && test.test(line)).forEach(rules::add);
    rows.removeAll(rules);
  }

  /** A line of dashes or of underscores is a rule line or a row of empty cells. */
  private void takeRulesOf(String stroke) {
    Predicate<DrawnLine> ofStrokes = line -> line.has(stroke) && line.hasOnly(stroke + "| ");
    if (!any(ofStrokes)) {
      return;
    }
    List<DrawnLine> others = new ArrayList<>(rows);
    others.removeIf(ofStrokes);
    int fewest = rows.stream().mapToInt(DrawnLine::signs).min().orElse(0);
    int cells = others.stream().mapToInt(DrawnLine::signs).max().orElse(fewest);
    boolean isSign = others.isEmpty() || others.stream().anyMatch(line -> line.has(stroke));
    boolean otherSign = !isSign && others.stream().anyMatch(line -> line.has(".-_"));
    boolean spaced = any(line -> line.chars().trim().length() > line.signs());
    // A line that is just too long may be a slip in a row, and is left to be refused as one.
    Predicate<DrawnLine> solid =
        line -> line.signs() > cells + 1 && line.chars().contains(stroke + stroke);
    takeRules(ofStrokes.and(line -> otherSign ? line.signs() > cells : spaced && solid.test(line)));
    if (any(ofStrokes) && (otherSign || innerRules(0) == 0)) {
      takeRulesShapedLikeRows(ofStrokes, isSign ? List.of() : others);
    }
  }

  /** Such lines are rule lines if they stand like them, and the others draw empty another way. */
  private void takeRulesShapedLikeRows(Predicate<DrawnLine> ofStrokes, List<DrawnLine> others) {
    DrawnLine line = rows.stream().filter(ofStrokes).findFirst().get();
    int side = line.signs();
    boolean otherEmpty = others.stream().anyMatch(row -> showsEmpty(row, side));
    boolean partsRows = line.has("|") && rows.indexOf(line) == 1;
    boolean likeRules =
        (side >= 3 && others.size() == side) || (partsRows && rows.size() == 2 * others.size() - 1);
    boolean ruledSquare = line.has("|") && side >= 3 && rows.size() == 2 * side - 1;
    if (height > 0 ? others.size() == height && side > 1 : otherEmpty && likeRules) {
      takeRules(ofStrokes);
    } else if (height == 0 && (otherEmpty || likeRules || ruledSquare)) {
      throw doubt(line, "this is either a rule line or a row of empty cells");
    }
  }

  private static boolean showsEmpty(DrawnLine row, int cells) {
    return row.has(".-_") || (row.has("| ") && row.signs() < cells);
  }

  /** The rows, with a sign for each cell. */
  List<DrawnLine> withSigns() {
    int signs = rows.stream().mapToInt(DrawnLine::signs).sum();
    boolean full = signs > 0 && signs == (height > 0 ? height * width : rows.size() * labelledCols);
    if (full || (has(".-_") && !BarredGrid.isUnderlined(this))) {
      boolean spacers = hasUnevenRules();
      rows.removeIf(row -> spacers && row.has("|") && row.signs() == 0);
      dropBlankLines(line -> true);
      return rows;
    }
    return has("|") ? new BarredGrid(this).withSigns() : new SpacedGrid(this).withSigns();
  }

  /** Whether nothing shows where a row ends: there is one line, or a list of single cells. */
  boolean mayRunOn() {
    boolean oneLine = rows.size() == 1 && (height > 0 || rows.get(0).ending() != '/');
    return labelledCols == 0 && (oneLine || !any(row -> row.ending() != '"' || row.length() > 1));
  }

  /** How many cells a line must hold, by the labels or the size, or else 0. */
  int knownCols() {
    return labelledCols > 0 ? labelledCols : mayRunOn() ? height * width / rows.size() : width;
  }

  /** How many rule lines lie between a row and the last. */
  long innerRules(int row) {
    int last = rows.get(rows.size() - 1).start();
    return rules.stream()
        .filter(r -> r.start() > rows.get(row).start() && r.start() < last)
        .count();
  }

  /** Whether rule lines part some rows and not others, as in Markdown or around tall cells. */
  boolean hasUnevenRules() {
    return innerRules(0) > 0 && innerRules(0) < rows.size() - 1;
  }

  boolean any(Predicate<DrawnLine> test) {
    return rows.stream().anyMatch(test);
  }

  boolean has(String anyOf) {
    return any(row -> row.has(anyOf));
  }

  /** The refusal of a text that could be more than one board. */
  UnreadableText doubt(DrawnLine line, String question) {
    String advice = "; write '.' for empty" + (height > 0 ? "" : OR_GIVE_THE_SIZE);
    return text.error(line.start() + line.chars().indexOf(line.chars().trim()), question + advice);
  }
}
