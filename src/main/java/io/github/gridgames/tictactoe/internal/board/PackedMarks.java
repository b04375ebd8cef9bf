package io.github.gridgames.tictactoe.internal.board;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import java.util.Arrays;
import java.util.List;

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

  private final int rows;
  private final int cols;
  private final int countOfX;
  private final int countOfO;
  private final long head;
  private final long[][] pages;

  private PackedMarks(int rows, int cols, int countOfX, int countOfO, long head, long[][] pages) {
    this.rows = rows;
    this.cols = cols;
    this.countOfX = countOfX;
    this.countOfO = countOfO;
    this.head = head;
    this.pages = pages;
  }

  /** Packs one code a cell, in row-major order. */
  public static PackedMarks of(byte[] codes, int cols) {
    long[] words = new long[wordsFor(codes.length)];
    for (int index = 0; index < codes.length; index++) {
      words[index / CELLS_PER_WORD] |= (long) codes[index] << shift(index);
    }
    return paged(codes.length / cols, cols, words);
  }

  public static PackedMarks empty(int rows, int cols) {
    checkSize(rows, cols);
    return paged(rows, cols, new long[wordsFor(rows * cols)]);
  }

  public static void checkSize(int rows, int cols) {
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIDE + " cells a side, so it cannot be " + rows + "x" + cols);
    }
  }

  private static PackedMarks paged(int rows, int cols, long[] words) {
    long[][] pages = new long[(words.length - 1 + WORDS_PER_PAGE - 1) / WORDS_PER_PAGE][];
    for (int page = 0; page < pages.length; page++) {
      int first = 1 + page * WORDS_PER_PAGE;
      pages[page] =
          Arrays.copyOfRange(words, first, Math.min(first + WORDS_PER_PAGE, words.length));
    }
    return new PackedMarks(rows, cols, countIn(words, X), countIn(words, O), words[0], pages);
  }

  private static int countIn(long[] words, int code) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word & (code * LOW_BITS));
    }
    return count;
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
    return change(index, EMPTY, code);
  }

  /** Empties a cell that holds a mark. */
  public PackedMarks without(int index) {
    return change(index, get(index), EMPTY);
  }

  /** The cells in which two boards of one size differ: each an index, and its two codes' xor. */
  public int[] changesTo(PackedMarks other) {
    IntList changes = new IntList();
    addChanges(changes, 0, head ^ other.head);
    for (int page = 0; page < pages.length; page++) {
      for (int word = 0; pages[page] != other.pages[page] && word < pages[page].length; word++) {
        long differences = pages[page][word] ^ other.pages[page][word];
        addChanges(changes, 1 + page * WORDS_PER_PAGE + word, differences);
      }
    }
    return changes.toArray();
  }

  private static void addChanges(IntList changes, int word, long differences) {
    for (long left = (differences | (differences >>> 1)) & LOW_BITS; left != 0; left &= left - 1) {
      int shift = Long.numberOfTrailingZeros(left);
      changes.add((word * CELLS_PER_WORD + shift / 2) * 4 + ((int) (differences >>> shift) & 3));
    }
  }

  /** Turns either board of a {@link #changesTo} into the other. */
  public PackedMarks with(int[] changes) {
    PackedMarks marks = this;
    for (int change : changes) {
      int before = get(change / 4);
      marks = marks.change(change / 4, before, before ^ (change % 4));
    }
    return marks;
  }

  private PackedMarks change(int index, int before, int after) {
    int ofX = countOfX - (before == X ? 1 : 0) + (after == X ? 1 : 0);
    int ofO = countOfO - (before == O ? 1 : 0) + (after == O ? 1 : 0);
    long bits = (long) (before ^ after) << shift(index);
    if (index < CELLS_PER_WORD) {
      return new PackedMarks(rows, cols, ofX, ofO, head ^ bits, pages);
    }
    int word = index / CELLS_PER_WORD - 1;
    long[] page = pages[word / WORDS_PER_PAGE].clone();
    page[word % WORDS_PER_PAGE] ^= bits;
    long[][] changed = pages.clone();
    changed[word / WORDS_PER_PAGE] = page;
    return new PackedMarks(rows, cols, ofX, ofO, head, changed);
  }

  public boolean isFull() {
    return count(EMPTY) == 0;
  }

  /** A view of the cells that hold a code, in row-major order. */
  public List<Cell> cellsHolding(int code) {
    return new CellsHolding(this, code, count(code));
  }

  /** The row on which a mark dropped into a column comes to rest, or -1 if the column is full. */
  public int landingRow(int col) {
    int row = 0;
    while (codeAt(row, col) == EMPTY) {
      row++;
    }
    return row - 1;
  }

  /** Where a mark would come to rest in each column that is not full, in row-major order. */
  public List<Cell> landingCells() {
    int[] landings = new int[cols];
    int count = 0;
    for (int col = 0; col < cols; col++) {
      int row = landingRow(col);
      if (row >= 0) {
        landings[count++] = row * cols + col;
      }
    }
    Arrays.sort(landings, 0, count);
    return CellList.of(Arrays.copyOf(landings, count), cols);
  }

  /** The cells of one word that hold the code, as the low bit of each pair. */
  long matches(int word, int code) {
    long differences = word(word) ^ (code * LOW_BITS);
    return ~(differences | (differences >>> 1)) & LOW_BITS;
  }

  private int count(int code) {
    return code == X ? countOfX : code == O ? countOfO : rows * cols - countOfX - countOfO;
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
