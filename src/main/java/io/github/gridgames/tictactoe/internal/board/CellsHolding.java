package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/**
 * A board's cells that hold one code, read from the board itself. For {@code get} it counts them
 * block by block, once, so that picking one cell of 65,536 does not list them all.
 */
public final class CellsHolding extends AbstractList<Cell> implements RandomAccess {
  private static final int WORDS_PER_BLOCK = 32;

  private final PackedMarks marks;
  private final int code;
  private final int size;
  private @Nullable Blocks blocks;

  /** Its final field lets threads race to publish it, as a string's hash does. */
  private static final class Blocks {
    private final int[] cellsBefore;

    Blocks(PackedMarks marks, int code) {
      int lastWord = PackedMarks.wordsFor(marks.rows() * marks.cols()) - 1;
      cellsBefore = new int[lastWord / WORDS_PER_BLOCK + 1];
      int count = 0;
      for (int word = 0; word < (cellsBefore.length - 1) * WORDS_PER_BLOCK; word++) {
        count += Long.bitCount(marks.matches(word, code));
        cellsBefore[word / WORDS_PER_BLOCK + 1] = count;
      }
    }
  }

  CellsHolding(PackedMarks marks, int code, int size) {
    this.marks = marks;
    this.code = code;
    this.size = size;
  }

  /** Whether these are cells of a board of the same size. */
  public boolean fits(PackedMarks board) {
    return marks.rows() == board.rows() && marks.cols() == board.cols();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Cell get(int position) {
    Objects.checkIndex(position, size);
    int toSkip = position;
    int word = 0;
    if (marks.rows() * marks.cols() > WORDS_PER_BLOCK * PackedMarks.CELLS_PER_WORD) {
      int[] cellsBefore = blocks().cellsBefore;
      int block = cellsBefore.length - 1;
      while (cellsBefore[block] > position) {
        block--;
      }
      toSkip -= cellsBefore[block];
      word = block * WORDS_PER_BLOCK;
    }
    long matches = marks.matches(word, code);
    while (Long.bitCount(matches) <= toSkip) {
      toSkip -= Long.bitCount(matches);
      matches = marks.matches(++word, code);
    }
    for (; toSkip > 0; toSkip--) {
      matches &= matches - 1;
    }
    return firstCell(word, matches);
  }

  private Blocks blocks() {
    Blocks known = blocks;
    if (known == null) {
      known = new Blocks(marks, code);
      blocks = known;
    }
    return known;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return item instanceof Cell cell && marks.codeAt(cell.row(), cell.col()) == code;
  }

  @Override
  public Spliterator<Cell> spliterator() {
    // A list's default would call get for each cell.
    return Spliterators.spliterator(this, Spliterator.ORDERED);
  }

  @Override
  public Iterator<Cell> iterator() {
    return new Cursor();
  }

  private final class Cursor implements Iterator<Cell> {
    private int left = size;
    private int word;
    private long matches = marks.matches(0, code);

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    /** The padding after the last cell looks empty, but the count runs out before it. */
    @Override
    public Cell next() {
      if (left == 0) {
        throw new NoSuchElementException();
      }
      left--;
      while (matches == 0) {
        matches = marks.matches(++word, code);
      }
      Cell cell = firstCell(word, matches);
      matches &= matches - 1;
      return cell;
    }
  }

  private Cell firstCell(int word, long matches) {
    int index = word * PackedMarks.CELLS_PER_WORD + (Long.numberOfTrailingZeros(matches) >>> 1);
    return new Cell(index / marks.cols(), index % marks.cols());
  }
}
