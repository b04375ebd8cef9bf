package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state and the moves that led to it. Immutable, so a game can show all of it at once without a
 * lock. Earlier boards are not kept: undoing lifts a mark instead.
 */
final class History {
  private final GameState state;
  private final @Nullable Move last;

  private static final class Move {
    private final Cell cell;
    private final @Nullable Move previous;

    Move(Cell cell, @Nullable Move previous) {
      this.cell = cell;
      this.previous = previous;
    }
  }

  History(GameState start) {
    this(start, null);
  }

  private History(GameState state, @Nullable Move last) {
    this.state = state;
    this.last = last;
  }

  GameState state() {
    return state;
  }

  History play(Cell cell) {
    return new History(state.play(cell), new Move(cell, last));
  }

  /** The history before the last move, or empty if there is none. */
  Optional<History> undo(WinStrategy rules) {
    if (last == null) {
      return Optional.empty();
    }
    Mark mover = state.board().markAt(last.cell).orElseThrow();
    Cell before = last.previous == null ? null : last.previous.cell;
    GameState earlier = new InProgress(state.board().without(last.cell), rules, mover, before);
    return Optional.of(new History(earlier, last.previous));
  }

  List<Cell> moves() {
    Deque<Cell> moves = new ArrayDeque<>();
    for (Move move = last; move != null; move = move.previous) {
      moves.addFirst(move.cell);
    }
    return List.copyOf(moves);
  }
}
