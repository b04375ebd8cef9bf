package io.github.gridgames.tictactoe.internal.board;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board's marks as two-bit codes, 32 to a word, kept so that a move copies little: up to 32 cells
 * in a field, up to 1,024 in one array, and more in pages that boards share. Immutable.
 */
public final class PackedMarks implements Stones {
  public static final int MAX_SIDE = 256;

  private static final int WORD_SHIFT = 5;
  static final int CELLS_PER_WORD = 1 << WORD_SHIFT;
  private static final int WORDS_PER_PAGE = 32;
  private static final long LOW_BITS = 0x5555555555555555L;

  private final short rows;
  private final short cols;
  private final int countOfX;
  private final int countOfO;

  // The board's size decides which one of these holds the words.
  private final long onlyWord;
  private final long @Nullable [] onlyPage;
  private final long @Nullable [][] pages;

  private PackedMarks(int rows, int cols, long[] words) {
    this.rows = (short) rows;
    this.cols = (short) cols;
    countOfX = countIn(words, X);
    countOfO = countIn(words, O);
    onlyWord = words.length == 1 ? words[0] : 0;
    onlyPage = words.length > 1 && words.length <= WORDS_PER_PAGE ? words : null;
    pages = words.length > WORDS_PER_PAGE ? paged(words) : null;
  }

  /** Changes the code of one cell. */
  private PackedMarks(PackedMarks from, int index, int before, int after) {
    rows = from.rows;
    cols = from.cols;
    // X and O are one bit each, so a code's bits count it.
    countOfX = from.countOfX + (after & X) - (before & X);
    countOfO = from.countOfO + (after >> 1) - (before >> 1);
    int word = index / CELLS_PER_WORD;
    long bits = (long) (before ^ after) << shift(index);
    onlyWord = from.onlyPage == null && from.pages == null ? from.onlyWord ^ bits : 0;
    onlyPage = from.onlyPage == null ? null : toggled(from.onlyPage, word, bits);
    pages = from.pages == null ? null : toggled(from.pages, word, bits);
  }

  private static long[] toggled(long[] page, int word, long bits) {
    long[] copy = Arrays.copyOf(page, page.length);
    copy[word] ^= bits;
    return copy;
  }

  private static long[][] toggled(long[][] pages, int word, long bits) {
    long[][] copy = pages.clone();
    int page = word / WORDS_PER_PAGE;
    copy[page] = toggled(pages[page], word % WORDS_PER_PAGE, bits);
    return copy;
  }

  /** Packs one code a cell, in row-major order. */
  public static PackedMarks of(byte[] codes, int cols) {
    long[] words = new long[wordsFor(codes.length)];
    for (int index = 0; index < codes.length; index++) {
      words[index / CELLS_PER_WORD] |= (long) codes[index] << shift(index);
    }
    return new PackedMarks(codes.length / cols, cols, words);
  }

  public static PackedMarks empty(int rows, int cols) {
    checkSize(rows, cols);
    return new PackedMarks(rows, cols, new long[wordsFor(rows * cols)]);
  }

  public static void checkSize(int rows, int cols) {
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIDE + " cells a side, so it cannot be " + rows + "x" + cols);
    }
  }

  private static long[][] paged(long[] words) {
    long[][] pages = new long[(words.length + WORDS_PER_PAGE - 1) / WORDS_PER_PAGE][];
    for (int page = 0; page < pages.length; page++) {
      pages[page] = Arrays.copyOfRange(words, page * WORDS_PER_PAGE, (page + 1) * WORDS_PER_PAGE);
    }
    return pages;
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
    return (int) (word(index >>> WORD_SHIFT) >>> shift(index)) & 3;
  }

  /** Puts a mark's code in an empty cell. */
  public PackedMarks with(int index, int code) {
    return new PackedMarks(this, index, EMPTY, code);
  }

  /** Empties a cell that holds a mark. */
  public PackedMarks without(int index) {
    return new PackedMarks(this, index, get(index), EMPTY);
  }

  /** The cells in which two boards of one size differ: each an index, and its two codes' xor. */
  public int[] changesTo(PackedMarks other) {
    IntList changes = new IntList();
    for (int word = 0; word < wordsFor(rows * cols); word++) {
      int page = word / WORDS_PER_PAGE;
      if (pages != null && other.pages != null && pages[page] == other.pages[page]) {
        word += WORDS_PER_PAGE - 1;
      } else {
        addChanges(changes, word, word(word) ^ other.word(word));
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
      marks = new PackedMarks(marks, change / 4, before, before ^ (change % 4));
    }
    return marks;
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
    if (onlyPage != null) {
      return onlyPage[word];
    }
    return pages == null ? onlyWord : pages[word / WORDS_PER_PAGE][word % WORDS_PER_PAGE];
  }

  private static int shift(int index) {
    return (index & (CELLS_PER_WORD - 1)) * 2;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PackedMarks marks
        && rows == marks.rows
        && cols == marks.cols
        && onlyWord == marks.onlyWord
        && Arrays.equals(onlyPage, marks.onlyPage)
        && Arrays.deepEquals(pages, marks.pages);
  }

  @Override
  public int hashCode() {
    long hash = (rows * (MAX_SIDE + 1L) + cols) * SplitMix.GAMMA;
    for (int word = 0; word < wordsFor(rows * cols); word++) {
      hash = Long.rotateLeft((hash ^ word(word)) * SplitMix.GAMMA, Integer.SIZE - 1);
    }
    return Long.hashCode(hash);
  }
}
