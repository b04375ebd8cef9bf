package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.ReadOnlyList;
import io.github.gridgames.internal.SplitMix;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a game, as an immutable list that shares all but its last with the list before it.
 * Adding a move and reading the last few take constant time. Any other takes logarithmic time, by
 * the jumps of Myers's random-access stack.
 */
final class Moves extends ReadOnlyList<Cell> {
  private final int size;
  private final @Nullable Cell last;
  private final Moves before;
  private final Moves jump;
  private final long key;

  /** No moves yet, from a start that has this key. */
  Moves(long startKey) {
    size = 0;
    key = startKey;
    last = null;
    before = this;
    jump = this;
  }

  private Moves(Moves before, Cell last) {
    this.size = before.size + 1;
    this.last = last;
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
    return Optional.ofNullable(last);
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
    return Objects.requireNonNull(moves.last);
  }
}
