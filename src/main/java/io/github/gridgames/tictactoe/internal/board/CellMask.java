package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a board, as one bit a cell and as a list in row-major order. The cells that hold a
 * code are read from the board itself, so listing them copies nothing. Immutable.
 */
public final class CellMask extends AbstractList<Cell> implements RandomAccess {
  private static final int WORDS_PER_BLOCK = 16;
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** By a byte and a rank, where its bit of that rank lies. */
  private static final byte[] PLACE_IN_BYTE = new byte[256 * Byte.SIZE];

  static {
    for (int bits = 0; bits < 256; bits++) {
      for (int rank = 0, left = bits; left != 0; rank++, left &= left - 1) {
        PLACE_IN_BYTE[bits * Byte.SIZE + rank] = (byte) Integer.numberOfTrailingZeros(left);
      }
    }
  }

  private final PackedMarks board;
  private final int size;
  private final long firstWord;

  /** If it is null, any further words are the board's cells that hold the code. */
  private final long @Nullable [] words;

  private final int code;

  /** Counted when first needed, so that {@code get} picks one cell of 65,536 quickly. */
  private volatile int @Nullable [] cellsBeforeBlock;

  CellMask(PackedMarks board, int size, long firstWord, long @Nullable [] words, int code) {
    this.board = board;
    this.size = size;
    this.firstWord = firstWord;
    this.words = words;
    this.code = code;
  }

  /** For a board of one word. */
  static CellMask of(PackedMarks board, long word) {
    return new CellMask(board, Long.bitCount(word), word, null, 0);
  }

  /** The caller must leave the array alone from now on. */
  public static CellMask of(PackedMarks board, long[] words) {
    int size = 0;
    for (long word : words) {
      size += Long.bitCount(word);
    }
    return new CellMask(board, size, words[0], words, 0);
  }

  public PackedMarks board() {
    return board;
  }

  /** The bits of 64 cells, the first cell lowest. */
  private long word(int word) {
    return word == 0 ? firstWord : words != null ? words[word] : board.matches(word, code);
  }

  /** Whether it holds the cell with a row-major index. */
  public boolean has(int index) {
    return (word(index / Long.SIZE) >>> index & 1) != 0;
  }

  /** Those of the cells that pass a test. */
  public CellMask filter(Predicate<Cell> test) {
    long[] kept = new long[board.words()];
    for (int word = 0; word < kept.length; word++) {
      for (long left = word(word); left != 0; left &= left - 1) {
        kept[word] |= test.test(firstCell(word, left)) ? left & -left : 0;
      }
    }
    return of(board, kept);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Cell get(int position) {
    int toSkip = Objects.checkIndex(position, size);
    int word = 0;
    if (board.words() > WORDS_PER_BLOCK) {
      int[] cellsBefore = cellsBeforeBlock();
      int block = cellsBefore.length - 1;
      while (cellsBefore[block] > position) {
        block--;
      }
      toSkip -= cellsBefore[block];
      word = block * WORDS_PER_BLOCK;
    }
    long bits = word(word);
    while (Long.bitCount(bits) <= toSkip) {
      toSkip -= Long.bitCount(bits);
      bits = word(++word);
    }
    return board.cellAt(word * Long.SIZE + placeOfBit(bits, toSkip));
  }

  /** Where a word's bit of some rank lies: Vigna's broadword select, which has no branch. */
  private static int placeOfBit(long bits, int rank) {
    long perPair = bits - (bits >>> 1 & 0x55 * EACH_BYTE);
    long perNibble = (perPair & 0x33 * EACH_BYTE) + (perPair >>> 2 & 0x33 * EACH_BYTE);
    long upToByte = ((perNibble + (perNibble >>> 4)) & 0x0F * EACH_BYTE) * EACH_BYTE;
    // A byte keeps its top bit in this subtraction if it lies below the wanted one.
    int below =
        Byte.SIZE * Long.bitCount(((rank | 0x80) * EACH_BYTE - upToByte) & 0x80 * EACH_BYTE);
    int rankInByte = rank - (int) (upToByte << Byte.SIZE >>> below & 0xFF);
    return below + PLACE_IN_BYTE[(int) (bits >>> below & 0xFF) * Byte.SIZE + rankInByte];
  }

  private int[] cellsBeforeBlock() {
    int[] counts = cellsBeforeBlock;
    if (counts == null) {
      counts = new int[(board.words() - 1) / WORDS_PER_BLOCK + 1];
      int count = 0;
      for (int word = 0; word < (counts.length - 1) * WORDS_PER_BLOCK; word++) {
        count += Long.bitCount(word(word));
        counts[word / WORDS_PER_BLOCK + 1] = count;
      }
      cellsBeforeBlock = counts;
    }
    return counts;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return item instanceof Cell cell
        && board.contains(cell.row(), cell.col())
        && has(board.indexOf(cell));
  }

  @Override
  public Iterator<Cell> iterator() {
    return new Cursor();
  }

  /** Users' rules stream over cells at every move, and a list's own spliterator calls get. */
  @Override
  public Spliterator<Cell> spliterator() {
    return Spliterators.spliterator(this, Spliterator.ORDERED);
  }

  private final class Cursor implements Iterator<Cell> {
    private int left = size;
    private int word;
    private long bits = firstWord;

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public Cell next() {
      if (left == 0) {
        throw new NoSuchElementException();
      }
      left--;
      while (bits == 0) {
        bits = word(++word);
      }
      Cell cell = firstCell(word, bits);
      bits &= bits - 1;
      return cell;
    }
  }

  private Cell firstCell(int word, long bits) {
    return board.cellAt(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
  }
}
