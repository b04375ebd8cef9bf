package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game IDs of Simon Tatham's Mines, such as {@code 9x9:4,4,m00b7d48a3e0231c419200}. */
public final class GameId {
  private static final int MAX_LENGTH = 1 << 22;
  private static final int HEX = 16;
  private static final int CELLS_PER_DIGIT = 4;

  /**
   * All but the mines' digits. A link to the web page has the ID after a '#', and one to the
   * Android app after "mines:". Links may have escapes, such as %3a for ':'.
   */
  private static final Pattern HEAD =
      Pattern.compile(
          """
          \\s*+ (?: (?!\\d) \\S*? (?: \\# | mines (?: : | %3a ) ) )?+
          (?<width> \\d++ ) (?: x (?<height> \\d++ ) )? (?: n (?<mines> \\d++ ) )?
          a? (?: [xy] \\d++ ){0,2}  # These tell only Tatham's generator what to do.
          (?<seed> \\# | %23 )?
          (?: (?: : | %3a )
              (?: (?<col> \\d++ ) (?: , | %2c ) (?<row> \\d++ ) (?: , | %2c ) )?
              (?<form> [mur]? ) )?""",
          Pattern.CASE_INSENSITIVE | Pattern.COMMENTS);

  private final Text text;
  private final Matcher head;

  private GameId(CharSequence source) {
    text = new Text(source, MAX_LENGTH);
    head = HEAD.matcher(text.withPlainBlanks());
  }

  public static Layout read(CharSequence source) {
    return new GameId(source).read();
  }

  /** The layout must be on a plain rectangle. */
  public static String write(Layout layout) {
    Grid grid = layout.grid();
    int area = grid.rows() * grid.cols();
    StringBuilder id = new StringBuilder(grid.cols() + "x" + grid.rows() + ":");
    layout.start().ifPresent(start -> id.append(start.col() + "," + start.row() + ","));
    id.append('m');
    byte[] bitmap = MaskedBitmap.of(layout);
    for (int digit = 0; digit < digitCount(area); digit++) {
      id.append(Character.forDigit((bitmap[digit / 2] >> shiftOf(digit)) & (HEX - 1), HEX));
    }
    return id.toString();
  }

  private Layout read() {
    checkHoldsLayout();
    int cols = number("width", "the width", 1, Topology.MAX_CELLS);
    int rows = has("height") ? number("height", "the height", 1, Topology.MAX_CELLS) : cols;
    Grid grid = MinePosition.rectangle(cols, rows, text, head.start("width"));
    Set<Cell> mines = CellSet.of(readMines(grid), cols);
    int count = has("mines") ? number("mines", "the mine count", 0, rows * cols) : mines.size();
    if (count != mines.size()) {
      throw text.error(
          head.start("mines"),
          "the mine count is " + count + ", but the layout has " + mines.size());
    }
    if (!has("col")) {
      return new Layout(grid, mines);
    }
    int col = number("col", "the start's column", 0, cols - 1);
    Cell start = new Cell(number("row", "the start's row", 0, rows - 1), col);
    if (mines.contains(start)) {
      throw text.error(head.start("col"), "the start is a mine; is a digit wrong?");
    }
    return new Layout(grid, mines, start);
  }

  private void checkHoldsLayout() {
    if (!head.lookingAt()) {
      throw text.error(
          text.skipBlanks(0), "expected a game ID, which begins with a size such as 9x9");
    }
    if (has("seed") || "r".equalsIgnoreCase(head.group("form"))) {
      throw text.error(
          head.start(has("seed") ? "seed" : "form"),
          "this ID holds no layout, but "
              + (has("seed") ? "a seed" : "a game before its first click")
              + ", which only Tatham's own generator can lay;"
              + " make the first click there, and copy the game ID then");
    }
    if (!has("form")) {
      throw text.error(head.end(), "expected ':' and a layout after the size");
    }
  }

  /** Blanks are dropped, as mail programs wrap long IDs. */
  private BitSet readMines(Grid grid) {
    int area = grid.rows() * grid.cols();
    int needed = digitCount(area);
    byte[] bitmap = new byte[(needed + 1) / 2];
    int digits = 0;
    int end = head.end();
    for (int at = text.skipBlanks(end); at < text.length(); at = text.skipBlanks(end)) {
      int value = "0123456789abcdef".indexOf(Text.lower(text.charAt(at)));
      if (value < 0) {
        throw text.error(at, text.quote(at) + " is not a hex digit");
      }
      if (digits < needed) {
        bitmap[digits / 2] |= (byte) (value << shiftOf(digits));
      }
      digits++;
      end = at + 1;
    }
    if (digits != needed) {
      throw text.error(
          end,
          String.format(
              "a board %s wide and %s high takes %s, but the ID has %s",
              grid.cols(), grid.rows(), Plural.count(needed, "hex digit"), digits));
    }
    if ("m".equalsIgnoreCase(head.group("form"))) {
      MaskedBitmap.unmask(bitmap, area);
    }
    return MaskedBitmap.mines(bitmap, area);
  }

  private static int digitCount(int area) {
    return (area + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
  }

  private static int shiftOf(int digit) {
    return digit % 2 == 0 ? CELLS_PER_DIGIT : 0;
  }

  private boolean has(String group) {
    return head.start(group) >= 0;
  }

  private int number(String group, String what, int min, int max) {
    return text.number(head.start(group), head.end(group), what, min, max);
  }
}
