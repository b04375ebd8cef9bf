package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state, the steps that led to it, and those that were taken back. Immutable, so a game can show
 * all of it at once without a lock. A step keeps the cells that changed, not a board, so a long
 * game on a large board stays small, and going back or forth asks the rules nothing.
 */
final class History {
  private final GameState start;
  private final GameState state;
  private final Moves moves;
  private final int stepsDone;
  private final @Nullable Step done;
  private final @Nullable Step undone;

  /** The way to a neighboring state, on top of a stack of those that lead further. */
  private static final class Step {
    private final int[] changes;
    private final Moves moves;

    /** The player to move there, or null if it is the end, which is kept whole. */
    private final @Nullable Mark turn;

    private final @Nullable GameState end;
    private final @Nullable Step rest;

    Step(int[] changes, History target, @Nullable Step rest) {
      this.changes = changes;
      this.moves = target.moves;
      this.turn = target.state instanceof InProgress going ? going.turn() : null;
      this.end = turn == null ? target.state : null;
      this.rest = rest;
    }
  }

  History(GameState start) {
    this(start, start, Moves.NONE, 0, null, null);
  }

  private History(
      GameState start,
      GameState state,
      Moves moves,
      int stepsDone,
      @Nullable Step done,
      @Nullable Step undone) {
    this.start = start;
    this.state = state;
    this.moves = moves;
    this.stepsDone = stepsDone;
    this.done = done;
    this.undone = undone;
  }

  GameState start() {
    return start;
  }

  GameState state() {
    return state;
  }

  List<Cell> moves() {
    return Collections.unmodifiableList(moves);
  }

  List<GameState> states() {
    return Collections.unmodifiableList(new States(this));
  }

  History play(Cell cell) {
    GameState next = state.play(cell);
    return then(next, next instanceof InProgress going ? going.played() : moves.then(cell));
  }

  /** Goes on to the state after a pass or a declared ending. */
  History then(GameState next) {
    return then(next, moves);
  }

  private History then(GameState next, Moves played) {
    Step back = new Step(state.board().changesTo(next.board()), this, done);
    return new History(start, next, played, stepsDone + 1, back, null);
  }

  /** Whether the opponent of the player to move has just passed, by choice. */
  boolean followsAPass() {
    return done != null && done.moves.size() == moves.size();
  }

  boolean canUndo() {
    return done != null;
  }

  boolean canRedo() {
    return undone != null;
  }

  /** The history before the last step, or empty if there is none. */
  Optional<History> undo() {
    if (done == null) {
      return Optional.empty();
    }
    Step forth = new Step(done.changes, this, undone);
    return Optional.of(new History(start, take(done), done.moves, stepsDone - 1, done.rest, forth));
  }

  /** The history before the last undo, or empty if there is none. */
  Optional<History> redo() {
    if (undone == null) {
      return Optional.empty();
    }
    Step back = new Step(undone.changes, this, done);
    return Optional.of(
        new History(start, take(undone), undone.moves, stepsDone + 1, back, undone.rest));
  }

  private GameState take(Step step) {
    return step.turn == null
        ? Objects.requireNonNull(step.end)
        : ((InProgress) start).at(state.board().with(step.changes), step.turn, step.moves);
  }

  /** Finds a state by stepping from the one that was read last. */
  private static final class States extends AbstractList<GameState> {
    private final int size;

    /** Any history of these steps will do, so threads may race to set it. */
    private volatile History place;

    States(History last) {
      size = last.stepsDone + 1;
      place = last;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public GameState get(int position) {
      History at = place;
      if (Objects.checkIndex(position, size) == 0) {
        return at.start;
      }
      while (at.stepsDone != position) {
        at = (at.stepsDone < position ? at.redo() : at.undo()).orElseThrow();
      }
      place = at;
      return at.state;
    }
  }
}
