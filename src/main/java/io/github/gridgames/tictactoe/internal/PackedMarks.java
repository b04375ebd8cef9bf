package io.github.gridgames.tictactoe.internal;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A board's marks as two-bit codes. The first 32 sit in a field, so a move on a small board copies
 * no array; the rest sit in shared pages, so a move on a large one copies only its own page.
 * Immutable.
 */
public final class PackedMarks implements Stones {
  public static final int MAX_SIDE = 256;

  static final int CELLS_PER_WORD = 32;
  private static final int WORDS_PER_PAGE = 32;
  private static final long LOW_BITS = 0x5555555555555555L;

  private static final Optional<Mark> SOME_X = Optional.of(Mark.X);
  private static final Optional<Mark> SOME_O = Optional.of(Mark.O);

  private final int rows;
  private final int cols;
  private final int emptyCount;
  private final long head;
  private final long[][] pages;

  private PackedMarks(int rows, int cols, int emptyCount, long head, long[][] pages) {
    this.rows = rows;
    this.cols = cols;
    this.emptyCount = emptyCount;
    this.head = head;
    this.pages = pages;
  }

  /** Packs one code a cell, in row-major order. */
  public static PackedMarks of(byte[] codes, int cols) {
    long[] words = new long[wordsFor(codes.length)];
    int emptyCount = 0;
    for (int index = 0; index < codes.length; index++) {
      words[index / CELLS_PER_WORD] |= (long) codes[index] << shift(index);
      emptyCount += codes[index] == EMPTY ? 1 : 0;
    }
    return paged(codes.length / cols, cols, emptyCount, words);
  }

  public static PackedMarks empty(int rows, int cols) {
    checkSize(rows, cols);
    return paged(rows, cols, rows * cols, new long[wordsFor(rows * cols)]);
  }

  public static void checkSize(int rows, int cols) {
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIDE + " cells a side, so it cannot be " + rows + "x" + cols);
    }
  }

  private static PackedMarks paged(int rows, int cols, int emptyCount, long[] words) {
    long[][] pages = new long[(words.length - 1 + WORDS_PER_PAGE - 1) / WORDS_PER_PAGE][];
    for (int page = 0; page < pages.length; page++) {
      int first = 1 + page * WORDS_PER_PAGE;
      pages[page] =
          Arrays.copyOfRange(words, first, Math.min(first + WORDS_PER_PAGE, words.length));
    }
    return new PackedMarks(rows, cols, emptyCount, words[0], pages);
  }

  public static int codeOf(Mark mark) {
    return mark == Mark.X ? X : O;
  }

  public static Optional<Mark> markOf(int code) {
    return code == EMPTY ? Optional.empty() : code == X ? SOME_X : SOME_O;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  public void requireContains(Cell cell) {
    if (!contains(requireNonNull(cell, "cell").row(), cell.col())) {
      throw new OutOfBounds(cell, rows, cols);
    }
  }

  /** The row-major index of a cell, which is refused if it is off the board. */
  public int indexOf(Cell cell) {
    requireContains(cell);
    return cell.row() * cols + cell.col();
  }

  @Override
  public int codeAt(int row, int col) {
    return contains(row, col) ? get(row * cols + col) : OFF_BOARD;
  }

  public int get(int index) {
    return (int) (word(index / CELLS_PER_WORD) >>> shift(index)) & 3;
  }

  /** Puts a mark's code in an empty cell. */
  public PackedMarks with(int index, int code) {
    return toggle(index, code, emptyCount - 1);
  }

  /** Empties a cell that holds a mark. */
  public PackedMarks without(int index) {
    return toggle(index, get(index), emptyCount + 1);
  }

  private PackedMarks toggle(int index, int code, int emptyAfter) {
    long bits = (long) code << shift(index);
    if (index < CELLS_PER_WORD) {
      return new PackedMarks(rows, cols, emptyAfter, head ^ bits, pages);
    }
    int word = index / CELLS_PER_WORD - 1;
    long[] page = pages[word / WORDS_PER_PAGE].clone();
    page[word % WORDS_PER_PAGE] ^= bits;
    long[][] changed = pages.clone();
    changed[word / WORDS_PER_PAGE] = page;
    return new PackedMarks(rows, cols, emptyAfter, head, changed);
  }

  public boolean isFull() {
    return emptyCount == 0;
  }

  /** A view of the cells that hold a code, in row-major order. */
  public List<Cell> cellsHolding(int code) {
    return new CellsHolding(this, code, code == EMPTY ? emptyCount : countMarks(code));
  }

  /** The row on which a mark dropped into a column comes to rest, or -1 if the column is full. */
  public int landingRow(int col) {
    int row = 0;
    while (codeAt(row, col) == EMPTY) {
      row++;
    }
    return row - 1;
  }

  /** The cells of one word that hold the code, as the low bit of each pair. */
  long matches(int word, int code) {
    long differences = word(word) ^ (code * LOW_BITS);
    return ~(differences | (differences >>> 1)) & LOW_BITS;
  }

  private int countMarks(int code) {
    int count = Long.bitCount(head & (code * LOW_BITS));
    for (long[] page : pages) {
      for (long word : page) {
        count += Long.bitCount(word & (code * LOW_BITS));
      }
    }
    return count;
  }

  static int wordsFor(int cells) {
    return (cells + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
  }

  private long word(int word) {
    return word == 0 ? head : pages[(word - 1) / WORDS_PER_PAGE][(word - 1) % WORDS_PER_PAGE];
  }

  private static int shift(int index) {
    return (index & (CELLS_PER_WORD - 1)) * 2;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PackedMarks marks
        && rows == marks.rows
        && cols == marks.cols
        && head == marks.head
        && Arrays.deepEquals(pages, marks.pages);
  }

  @Override
  public int hashCode() {
    int ofCodes = 31 * Long.hashCode(head * 0x9E3779B97F4A7C15L) + Arrays.deepHashCode(pages);
    return (ofCodes * 31 + rows) * 31 + cols;
  }
}
