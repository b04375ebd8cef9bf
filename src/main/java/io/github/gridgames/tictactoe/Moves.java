package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import java.util.AbstractList;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;

/**
 * The moves of a game, as an immutable list that shares all but its last with the list before it.
 * Adding a move and reading the last few take constant time. Any other takes logarithmic time, by
 * the jumps of Myers's random-access stack.
 */
final class Moves extends AbstractList<Cell> implements RandomAccess {
  private final int size;

  // The last move. As numbers, it lets the JIT do without the caller's cell.
  private final short row;
  private final short col;

  private final Moves before;
  private final Moves jump;
  private final long key;

  /** No moves yet, from a start that has this key. */
  Moves(long startKey) {
    size = 0;
    key = startKey;
    row = 0;
    col = 0;
    before = this;
    jump = this;
  }

  private Moves(Moves before, Cell last) {
    this.size = before.size + 1;
    this.row = (short) last.row();
    this.col = (short) last.col();
    this.before = before;
    this.key = SplitMix.hash(before.key ^ last.hashCode());
    // Two jumps of one length join into a longer one, so the lengths are 1, 3, 7 and so on.
    Moves far = before.jump;
    this.jump = before.size - far.size == far.size - far.jump.size ? far.jump : before;
  }

  Moves then(Cell cell) {
    return new Moves(this, cell);
  }

  Optional<Cell> last() {
    return size == 0 ? Optional.empty() : Optional.of(new Cell(row, col));
  }

  /** A hash of the start and all moves. */
  long key() {
    return key;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Cell get(int position) {
    Objects.checkIndex(position, size);
    Moves moves = this;
    while (moves.size > position + 1) {
      moves = moves.jump.size > position ? moves.jump : moves.before;
    }
    return new Cell(moves.row, moves.col);
  }
}
