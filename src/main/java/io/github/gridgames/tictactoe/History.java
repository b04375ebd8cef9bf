package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state, the moves that led to it, and what was taken back. Immutable, so a game can show all of
 * it at once without a lock. Earlier boards are not kept: undoing lifts a mark instead.
 */
final class History {
  private final GameState state;
  private final @Nullable Moves played;
  private final @Nullable Moves undone;

  /** An ending that the players declared: the state itself, or else the last thing to redo. */
  private final @Nullable GameState declared;

  /** A stack, with the move nearest to the present on top. */
  private static final class Moves {
    private final Cell top;
    private final @Nullable Moves rest;

    Moves(Cell top, @Nullable Moves rest) {
      this.top = top;
      this.rest = rest;
    }
  }

  History(GameState start) {
    this(start, null, null, null);
  }

  private History(
      GameState state,
      @Nullable Moves played,
      @Nullable Moves undone,
      @Nullable GameState declared) {
    this.state = state;
    this.played = played;
    this.undone = undone;
    this.declared = declared;
  }

  GameState state() {
    return state;
  }

  History play(Cell cell) {
    return new History(state.play(cell), new Moves(cell, played), null, null);
  }

  History endWith(GameState ending) {
    return new History(ending, played, null, ending);
  }

  boolean canUndo() {
    return played != null || isDeclaredOver();
  }

  boolean canRedo() {
    return undone != null || (declared != null && !isDeclaredOver());
  }

  /** The history before the last move or ending, or empty if there is none. */
  Optional<History> undo(Setup setup) {
    if (isDeclaredOver()) {
      return Optional.of(
          new History(reopened(setup, state.board(), played), played, null, declared));
    }
    if (played == null) {
      return Optional.empty();
    }
    GameState earlier = reopened(setup, state.board().without(played.top), played.rest);
    return Optional.of(new History(earlier, played.rest, new Moves(played.top, undone), declared));
  }

  /** The history before the last undo, or empty if there is none. */
  Optional<History> redo() {
    if (undone != null) {
      GameState later = state.play(undone.top);
      return Optional.of(new History(later, new Moves(undone.top, played), undone.rest, declared));
    }
    return declared == null || isDeclaredOver() ? Optional.empty() : Optional.of(endWith(declared));
  }

  List<Cell> moves() {
    Deque<Cell> moves = new ArrayDeque<>();
    for (Moves stack = played; stack != null; stack = stack.rest) {
      moves.addFirst(stack.top);
    }
    return List.copyOf(moves);
  }

  private boolean isDeclaredOver() {
    return declared != null && !(state instanceof InProgress);
  }

  /** The game went on from this board once, so the rules need not be asked again. */
  private static InProgress reopened(Setup setup, Board board, @Nullable Moves played) {
    if (played == null) {
      return new InProgress(board, setup.rule(), setup.turn(), null);
    }
    Mark turn = board.markAt(played.top).orElseThrow().opponent();
    return new InProgress(board, setup.rule(), turn, played.top);
  }
}
