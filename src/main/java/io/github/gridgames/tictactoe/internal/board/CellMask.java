package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.ReadOnlyList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a board, as one bit a cell and as a list in row-major order. The cells that hold a
 * code are read from the board itself, so listing them copies nothing. Immutable.
 */
public final class CellMask extends ReadOnlyList<Cell> {
  private static final int WORDS_PER_BLOCK = 16;

  private final PackedMarks board;
  private final int size;
  private final long firstWord;

  /** If it is null, any further words are the board's cells that hold the code. */
  private final long @Nullable [] words;

  private final int code;
  private @Nullable Blocks blocks;

  /**
   * Lets {@code get} pick one cell of 65,536 without counting them all. Its final field lets
   * threads race to publish it, as a string's hash does.
   */
  private static final class Blocks {
    private final int[] cellsBefore;

    Blocks(CellMask cells) {
      cellsBefore = new int[(cells.board.words() - 1) / WORDS_PER_BLOCK + 1];
      int count = 0;
      for (int word = 0; word < (cellsBefore.length - 1) * WORDS_PER_BLOCK; word++) {
        count += Long.bitCount(cells.word(word));
        cellsBefore[word / WORDS_PER_BLOCK + 1] = count;
      }
    }
  }

  CellMask(PackedMarks board, int code, int size) {
    this(board, size, board.matches(0, code), null, code);
  }

  private CellMask(PackedMarks board, int size, long firstWord, long @Nullable [] words, int code) {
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

  /** Whether these are cells of a board of the same size. */
  public boolean fits(PackedMarks other) {
    return board.rows() == other.rows() && board.cols() == other.cols();
  }

  public PackedMarks board() {
    return board;
  }

  /** The bits of 64 cells, the first cell lowest. */
  public long word(int word) {
    return word == 0 ? firstWord : words != null ? words[word] : board.matches(word, code);
  }

  /** Whether it holds the cell with a row-major index. */
  public boolean has(int index) {
    return (word(index / Long.SIZE) >>> index & 1) != 0;
  }

  /** Those of the cells that pass a test. */
  public CellMask filter(Predicate<Cell> test) {
    if (board.isOneWord()) {
      return of(board, filter(0, test));
    }
    long[] kept = new long[board.words()];
    for (int word = 0; word < kept.length; word++) {
      kept[word] = filter(word, test);
    }
    return of(board, kept);
  }

  private long filter(int word, Predicate<Cell> test) {
    long kept = 0;
    for (long left = word(word); left != 0; left &= left - 1) {
      kept |= test.test(firstCell(word, left)) ? left & -left : 0;
    }
    return kept;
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
      int[] cellsBefore = blocks().cellsBefore;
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

  /** Where a word's bit of some rank lies, by halving. */
  private static int placeOfBit(long bits, int rank) {
    int place = 0;
    for (int half = Long.SIZE / 2; half > 0; half /= 2) {
      int below = Long.bitCount(bits & ((1L << (place + half)) - 1));
      // Adds the half unless more bits lie below, without a branch that would be a coin flip.
      place += half & ((below - rank - 1) >> (Integer.SIZE - 1));
    }
    return place;
  }

  private Blocks blocks() {
    Blocks known = blocks;
    if (known == null) {
      known = new Blocks(this);
      blocks = known;
    }
    return known;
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

  @Override
  public Spliterator<Cell> spliterator() {
    return new Cursor();
  }

  /** Users' rules stream over cells at every move, and a list's own spliterator calls get. */
  private final class Cursor implements Iterator<Cell>, Spliterator<Cell> {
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

    @Override
    public boolean tryAdvance(Consumer<? super Cell> action) {
      boolean any = hasNext();
      if (any) {
        action.accept(next());
      }
      return any;
    }

    @Override
    public void forEachRemaining(Consumer<? super Cell> action) {
      while (hasNext()) {
        action.accept(next());
      }
    }

    @Override
    public @Nullable Spliterator<Cell> trySplit() {
      return null;
    }

    @Override
    public long estimateSize() {
      return left;
    }

    @Override
    public int characteristics() {
      return ORDERED | SIZED | IMMUTABLE | NONNULL;
    }
  }

  private Cell firstCell(int word, long bits) {
    return board.cellAt(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
  }
}
