package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import java.util.BitSet;

/** The game IDs of Simon Tatham's Mines, such as {@code 9x9:4,4,m00b7d48a3e0231c419200}. */
public final class GameId {
  private static final int MAX_LENGTH = 1 << 22;
  private static final int HEX = 16;
  private static final int CELLS_PER_DIGIT = 4;
  private static final int NO_COUNT = -1;

  private final Text text;
  private final Words words;
  private int at;

  private GameId(CharSequence source) {
    text = new Text(source, MAX_LENGTH);
    words = new Words(text);
    at = words.start();
    // In a link the ID follows the first '#'.
    int hash = words.find('#', at);
    at = !Text.isDigit(peek()) && hash < words.end() ? hash + 1 : at;
  }

  public static Minefield read(CharSequence source) {
    return new GameId(source).read();
  }

  public static String write(Minefield layout) {
    Shape shape = layout.shape();
    if (!shape.isRectangle()) {
      throw new IllegalArgumentException("A game ID holds a plain rectangle, not a " + shape);
    }
    StringBuilder id = new StringBuilder(shape.cols() + "x" + shape.rows() + ":");
    if (layout.hasStart()) {
      Cell start = shape.cellAt(layout.start());
      id.append(start.col()).append(',').append(start.row()).append(',');
    }
    id.append('m');
    byte[] bitmap = MaskedBitmap.of(layout);
    for (int digit = 0; digit < digitCount(shape); digit++) {
      id.append(Character.forDigit((bitmap[digit / 2] >> shiftOf(digit)) & (HEX - 1), HEX));
    }
    return id.toString();
  }

  private Minefield read() {
    int cols = number("the width", 1, Shape.MAX_CELLS);
    int rows = accept('x') ? number("the height", 1, Shape.MAX_CELLS) : cols;
    if ((long) rows * cols > Shape.MAX_CELLS) {
      throw words.error(
          "the size " + cols + "x" + rows + " is past the limit of " + Shape.MAX_CELLS + " cells");
    }
    Shape shape = Shape.of(Tiling.RECTANGLE, rows, cols);
    int countOffset = at;
    int mineCount = accept('n') ? number("the mine count", 0, shape.area()) : NO_COUNT;
    skipToLayout();
    int startOffset = at;
    int start = readStart(shape);
    BitSet mines = readMines(shape);
    if (mineCount != NO_COUNT && mineCount != mines.cardinality()) {
      throw text.error(
          countOffset,
          "the mine count is " + mineCount + ", but the layout has " + mines.cardinality());
    }
    if (start != Minefield.NO_START && mines.get(start)) {
      throw text.error(startOffset, "the start is a mine; is a digit wrong?");
    }
    return new Minefield(shape, mines, start);
  }

  /** The other parameters only steer the generator. */
  private void skipToLayout() {
    accept('a');
    while (accept('x') || accept('y')) {
      number("the first click", 0, Shape.MAX_CELLS);
    }
    // A link writes the '#' before a seed as "%23".
    if (peek() == '#' || peek() == '%') {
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

  private int readStart(Shape shape) {
    if (words.find(',', at) == words.end()) {
      return Minefield.NO_START;
    }
    int col = number("the start's column", 0, shape.cols() - 1);
    expect(',', "',' and the start's row");
    int row = number("the start's row", 0, shape.rows() - 1);
    expect(',', "',' and the mines");
    return shape.indexOf(new Cell(row, col));
  }

  /** Blanks are dropped, as mail programs wrap long IDs. */
  private BitSet readMines(Shape shape) {
    boolean masked = accept('m');
    if (!masked) {
      accept('u');
    }
    int needed = digitCount(shape);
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
          "a board "
              + shape.cols()
              + " wide and "
              + shape.rows()
              + " high takes "
              + Plural.count(needed, "hex digit")
              + ", but the ID has "
              + digits);
    }
    if (masked) {
      MaskedBitmap.unmask(bitmap, shape.area());
    }
    return MaskedBitmap.mines(bitmap, shape.area());
  }

  private static int digitCount(Shape shape) {
    return (shape.area() + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
  }

  private static int shiftOf(int digit) {
    return digit % 2 == 0 ? CELLS_PER_DIGIT : 0;
  }

  /** The next character in lower case, or a space at the end. */
  private char peek() {
    return at < text.length() ? Text.lower(text.charAt(at)) : ' ';
  }

  private boolean accept(char symbol) {
    boolean found = peek() == symbol;
    at += found ? 1 : 0;
    return found;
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
