package io.github.gridgames.tictactoe.internal.board;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A board's marks as bits: for each 64 cells in row-major order, a word for X and one for O. They
 * are kept so that a move copies little: up to 64 cells in two fields, up to 1,024 in one array,
 * and more in pages that boards share. Immutable.
 */
public final class PackedMarks implements Stones {
  public static final int MAX_SIDE = 256;

  /** Stands for every cell, where a code is asked for. */
  public static final int ANY = OFF_BOARD;

  private static final int WORD_SHIFT = 6;
  private static final int PAGE_SHIFT = 5;
  private static final int PAGE_LENGTH = 1 << PAGE_SHIFT;
  private static final int WORDS_PER_PAGE = PAGE_LENGTH / 2;

  private final short rows;
  private final short cols;

  // Each side's only word. A larger board keeps its words in pages, and its counts of marks here.
  private final long ofX;
  private final long ofO;

  private final long @Nullable [] onlyPage;
  private final long @Nullable [][] pages;

  private PackedMarks(
      int rows, int cols, long ofX, long ofO, long @Nullable [] page, long @Nullable [][] pages) {
    this.rows = (short) rows;
    this.cols = (short) cols;
    this.ofX = ofX;
    this.ofO = ofO;
    this.onlyPage = page;
    this.pages = pages;
  }

  /** The array has X's and O's words in turn. */
  private static PackedMarks ofPairs(int rows, int cols, long[] pairs) {
    if (pairs.length == 2) {
      return new PackedMarks(rows, cols, pairs[0], pairs[1], null, null);
    }
    return pairs.length <= PAGE_LENGTH
        ? new PackedMarks(rows, cols, countIn(pairs, 0), countIn(pairs, 1), pairs, null)
        : new PackedMarks(rows, cols, countIn(pairs, 0), countIn(pairs, 1), null, paged(pairs));
  }

  private static long[] toggled(long[] page, int index, int codes) {
    long[] copy = Arrays.copyOf(page, page.length);
    int at = 2 * (index >>> WORD_SHIFT) & (PAGE_LENGTH - 1);
    copy[at] ^= (long) (codes & X) << index;
    copy[at + 1] ^= (long) (codes >> 1) << index;
    return copy;
  }

  private static long[][] toggled(long[][] pages, int index, int codes) {
    long[][] copy = pages.clone();
    int page = (2 * (index >>> WORD_SHIFT)) >>> PAGE_SHIFT;
    copy[page] = toggled(pages[page], index, codes);
    return copy;
  }

  /** Packs one code a cell, in row-major order. */
  public static PackedMarks of(byte[] codes, int cols) {
    long[] pairs = new long[2 * wordsFor(codes.length)];
    for (int index = 0; index < codes.length; index++) {
      pairs[2 * (index >>> WORD_SHIFT)] |= (long) (codes[index] & X) << index;
      pairs[2 * (index >>> WORD_SHIFT) + 1] |= (long) (codes[index] >> 1) << index;
    }
    return ofPairs(codes.length / cols, cols, pairs);
  }

  public static PackedMarks empty(int rows, int cols) {
    checkSize(rows, cols);
    return ofPairs(rows, cols, new long[2 * wordsFor(rows * cols)]);
  }

  public static void checkSize(int rows, int cols) {
    if (rows < 1 || rows > MAX_SIDE || cols < 1 || cols > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A board has 1 to " + MAX_SIDE + " cells a side, so it cannot be " + rows + "x" + cols);
    }
  }

  private static long[][] paged(long[] pairs) {
    long[][] pages = new long[(pairs.length + PAGE_LENGTH - 1) / PAGE_LENGTH][];
    Arrays.setAll(pages, i -> Arrays.copyOfRange(pairs, i * PAGE_LENGTH, (i + 1) * PAGE_LENGTH));
    return pages;
  }

  private static int countIn(long[] pairs, int side) {
    int count = 0;
    for (int at = side; at < pairs.length; at += 2) {
      count += Long.bitCount(pairs[at]);
    }
    return count;
  }

  private static int wordsFor(int cells) {
    return (cells + Long.SIZE - 1) >>> WORD_SHIFT;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** The words that one bit for each cell takes. */
  public int words() {
    return wordsFor(rows * cols);
  }

  public boolean hasSizeOf(PackedMarks other) {
    return rows == other.rows && cols == other.cols;
  }

  boolean isOneWord() {
    return onlyPage == null && pages == null;
  }

  public boolean contains(int row, int col) {
    return (row | col) >= 0 && row < rows && col < cols;
  }

  /** The row-major index of a cell, which is refused if it is off the board. */
  public int indexOf(Cell cell) {
    if (!contains(requireNonNull(cell, "cell").row(), cell.col())) {
      throw new OutOfBounds(cell, rows, cols);
    }
    return cell.row() * cols + cell.col();
  }

  /** The index at which a rectangle begins, which is refused unless it lies on the board. */
  int cornerOf(Cell topLeft, int height, int width) {
    int corner = indexOf(topLeft);
    indexOf(topLeft.plus(height - 1, width - 1));
    return corner;
  }

  public Cell cellAt(int index) {
    int row = index / cols;
    return new Cell(row, index - row * cols);
  }

  @Override
  public int codeAt(int row, int col) {
    return contains(row, col) ? get(row * cols + col) : OFF_BOARD;
  }

  /** Whether a place is on the board, and holds X or O. */
  public boolean holds(int row, int col, int code) {
    int index = row * cols + col;
    return contains(row, col) && (word(index >>> WORD_SHIFT, code) >>> index & 1) != 0;
  }

  public boolean isEmpty(int index) {
    int word = index >>> WORD_SHIFT;
    return ((word(word, X) | word(word, O)) >>> index & 1) == 0;
  }

  public int get(int index) {
    int word = index >>> WORD_SHIFT;
    return (int) ((word(word, X) >>> index & 1) | (word(word, O) >>> index & 1) << 1);
  }

  /** Replaces a cell's code, which the caller has read. */
  public PackedMarks with(int index, int before, int after) {
    int codes = before ^ after;
    if (isOneWord()) {
      long crosses = ofX ^ (long) (codes & X) << index;
      return new PackedMarks(rows, cols, crosses, ofO ^ (long) (codes >> 1) << index, null, null);
    }
    long[] newPage = onlyPage == null ? null : toggled(onlyPage, index, codes);
    long[][] newPages = pages == null ? null : toggled(pages, index, codes);
    // X and O are one bit each, so a code's bits count it.
    long countOfX = ofX + (after & X) - (before & X);
    long countOfO = ofO + (after >> 1) - (before >> 1);
    return new PackedMarks(rows, cols, countOfX, countOfO, newPage, newPages);
  }

  /** The cells in which two boards of one size differ: each an index, and its two codes' xor. */
  public int[] changesTo(PackedMarks other) {
    IntList changes = new IntList(2);
    for (int word = skipShared(other, 0); word < words(); word = skipShared(other, word + 1)) {
      long left = (word(word, X) ^ other.word(word, X)) | (word(word, O) ^ other.word(word, O));
      for (; left != 0; left &= left - 1) {
        int index = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        changes.add(4 * index + (get(index) ^ other.get(index)));
      }
    }
    return changes.toArray();
  }

  /** The first word from this one on whose page is not also the other board's. */
  public int skipShared(PackedMarks other, int word) {
    int page = word / WORDS_PER_PAGE;
    long[][] theirs = other.pages;
    while (pages != null && theirs != null && page < pages.length && pages[page] == theirs[page]) {
      page++;
    }
    return Math.max(word, page * WORDS_PER_PAGE);
  }

  /** The changes of adding or lifting one mark. */
  public int[] changesOfMark(Cell cell, int code) {
    return new int[] {4 * indexOf(cell) + code};
  }

  /** Turns either board of a {@link #changesTo} into the other. */
  public PackedMarks with(int[] changes) {
    PackedMarks marks = this;
    for (int change : changes) {
      int before = get(change / 4);
      marks = marks.with(change / 4, before, before ^ (change % 4));
    }
    return marks;
  }

  /** A rectangle of this board, as a board of its own. */
  public PackedMarks region(Cell topLeft, int height, int width) {
    int corner = cornerOf(topLeft, height, width);
    if ((height - 1) * cols + width > Long.SIZE) {
      byte[] codes = new byte[height * width];
      for (int index = 0; index < codes.length; index++) {
        codes[index] = (byte) get(corner + index / width * cols + index % width);
      }
      return of(codes, width);
    }
    long crosses = matchesFrom(corner, X);
    long noughts = matchesFrom(corner, O);
    long partOfX = 0;
    long partOfO = 0;
    long row = -1L >>> -width;
    for (int left = height; left > 0; left--, row <<= width) {
      partOfX |= crosses & row;
      partOfO |= noughts & row;
      crosses >>>= cols - width;
      noughts >>>= cols - width;
    }
    return new PackedMarks(height, width, partOfX, partOfO, null, null);
  }

  /** The cells that hold a code, or all for {@link #ANY}. */
  public CellMask cellsHolding(int code) {
    int size = code == ANY ? rows * cols : count(code);
    return new CellMask(this, size, matches(0, code), null, code);
  }

  /** How many cells hold X, O or nothing. */
  public int count(int code) {
    long crosses = isOneWord() ? Long.bitCount(ofX) : ofX;
    long noughts = isOneWord() ? Long.bitCount(ofO) : ofO;
    return (int) (code == X ? crosses : code == O ? noughts : rows * cols - crosses - noughts);
  }

  /** The cells of one word that hold a code, or all for {@link #ANY}. */
  long matches(int word, int code) {
    if (code == X || code == O) {
      return word(word, code);
    }
    int cells = rows * cols - word * Long.SIZE;
    long all = cells < Long.SIZE ? (1L << cells) - 1 : -1;
    return code == ANY ? all : all & ~(word(word, X) | word(word, O));
  }

  /** As {@link #matches}, for the 64 cells from any index on. None holds off the board. */
  long matchesFrom(int index, int code) {
    int word = index >> WORD_SHIFT;
    long low = word >= 0 && word < words() ? matches(word, code) >>> index : 0;
    return word + 1 < words() ? low | matches(word + 1, code) << 1 << ~index : low;
  }

  /** The cells of one word that hold X or O. */
  public long word(int word, int code) {
    int at = 2 * word + code - X;
    if (onlyPage != null) {
      return onlyPage[at];
    } else if (pages != null) {
      return pages[at >>> PAGE_SHIFT][at & (PAGE_LENGTH - 1)];
    }
    return code == X ? ofX : ofO;
  }

  /** A hash of 64 bits, which searches trust to tell boards apart. */
  public long key() {
    long key = SplitMix.hash(rows * (MAX_SIDE + 1L) + cols);
    for (int word = 0; word < words(); word++) {
      key = SplitMix.hash(SplitMix.hash(key ^ word(word, X)) ^ word(word, O));
    }
    return key;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PackedMarks marks
        && hasSizeOf(marks)
        && ofX == marks.ofX
        && ofO == marks.ofO
        && Arrays.equals(onlyPage, marks.onlyPage)
        && Arrays.deepEquals(pages, marks.pages);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key());
  }
}
