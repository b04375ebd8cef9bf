package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The game IDs of Simon Tatham's Mines, such as {@code 9x9:4,4,m00b7d48a3e0231c419200}. */
public final class GameId {
  private static final int MAX_LENGTH = 1 << 22;
  private static final int HEX = 16;
  private static final int CELLS_PER_DIGIT = 4;
  private static final int NO_COUNT = -1;

  /** A link to the web page has the ID after a '#', and one to the Android app after "mines:". */
  private static final Pattern END_OF_ADDRESS = Pattern.compile("(?i)#|mines(:|%3a)");

  private final Text text;
  private final Words words;
  private int at;

  private GameId(CharSequence source) {
    text = new Text(source, MAX_LENGTH);
    words = new Words(text);
    at = words.start();
    Matcher link = END_OF_ADDRESS.matcher(text.substring(at, words.end()));
    at += !Text.isDigit(peek()) && link.find() ? link.end() : 0;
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
    int cols = number("the width", 1, Topology.MAX_CELLS);
    int rows = accept('x') ? number("the height", 1, Topology.MAX_CELLS) : cols;
    Grid grid = MinePosition.rectangle(cols, rows, words);
    int countOffset = at;
    int mineCount = accept('n') ? number("the mine count", 0, rows * cols) : NO_COUNT;
    skipToLayout();
    int startOffset = at;
    Optional<Cell> start = readStart(grid);
    Set<Cell> mines = CellSet.of(readMines(grid), cols);
    if (mineCount != NO_COUNT && mineCount != mines.size()) {
      throw text.error(
          countOffset, "the mine count is " + mineCount + ", but the layout has " + mines.size());
    }
    if (start.filter(mines::contains).isPresent()) {
      throw text.error(startOffset, "the start is a mine; is a digit wrong?");
    }
    return start.isPresent() ? new Layout(grid, mines, start.get()) : new Layout(grid, mines);
  }

  /** Skips the parameters for Tatham's generator, which say nothing of a finished layout. */
  private void skipToLayout() {
    accept('a');
    while (accept('x') || accept('y')) {
      number("the first click", 0, Topology.MAX_CELLS);
    }
    if (lengthOf('#', at) > 0) {
      throw noLayout("a seed");
    }
    expect(':', "':' and a layout");
    if (peek() == 'r') {
      throw noLayout("a game before its first click");
    }
  }

  private UnreadableText noLayout(String what) {
    return text.error(
        at,
        "this ID holds no layout, but "
            + what
            + ", which only Tatham's own generator can lay;"
            + " make the first click there, and copy the game ID then");
  }

  private Optional<Cell> readStart(Grid grid) {
    if (IntStream.range(at, words.end()).allMatch(offset -> lengthOf(',', offset) == 0)) {
      return Optional.empty();
    }
    int col = number("the start's column", 0, grid.cols() - 1);
    expect(',', "',' and the start's row");
    int row = number("the start's row", 0, grid.rows() - 1);
    expect(',', "',' and the mines");
    return Optional.of(new Cell(row, col));
  }

  /** Blanks are dropped, as mail programs wrap long IDs. */
  private BitSet readMines(Grid grid) {
    boolean masked = accept('m');
    if (!masked) {
      accept('u');
    }
    int area = grid.rows() * grid.cols();
    int needed = digitCount(area);
    byte[] bitmap = new byte[(needed + 1) / 2];
    int digits = 0;
    int end = at;
    for (at = text.skipBlanks(at); at < text.length(); at = text.skipBlanks(end)) {
      int value = "0123456789abcdef".indexOf(peek());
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
    if (masked) {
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

  /** The next character in lower case, or a space at the end. */
  private char peek() {
    return at < text.length() ? Text.lower(text.charAt(at)) : ' ';
  }

  private boolean accept(char symbol) {
    int length = lengthOf(symbol, at);
    at += length;
    return length > 0;
  }

  /** 1 if the symbol stands at the offset, 3 if a link's escape for it does, and otherwise 0. */
  private int lengthOf(char symbol, int offset) {
    if (offset < text.length() && Text.lower(text.charAt(offset)) == symbol) {
      return 1;
    }
    boolean escaped =
        offset + 3 <= text.length()
            && text.charAt(offset) == '%'
            && text.substring(offset + 1, offset + 3).equalsIgnoreCase(Integer.toHexString(symbol));
    return escaped ? 3 : 0;
  }

  private void expect(char symbol, String what) {
    if (!accept(symbol)) {
      throw unexpected(what);
    }
  }

  private int number(String what, int min, int max) {
    int from = at;
    while (Text.isDigit(peek())) {
      at++;
    }
    if (at == from) {
      throw unexpected("a number for " + what);
    }
    return words.number(from, at, what, min, max);
  }

  private UnreadableText unexpected(String expected) {
    String found =
        text.skipBlanks(at) == text.length() ? "the text ends" : "found " + text.quote(at);
    return text.error(at, "expected " + expected + ", but " + found);
  }
}
