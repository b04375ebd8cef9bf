package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A state, the steps that led to it, and those that were taken back. Immutable, so a game can show
 * all of it at once without a lock. With a step it keeps the cells that changed, not a board, so a
 * long game on a large board stays small, and going back or forth plays no move again.
 */
final class History {
  private final GameState state;
  private final int stepsDone;
  private final @Nullable Link done;
  private final @Nullable Link undone;

  /** The way over a step to a neighboring state, on top of a stack of those that lead further. */
  private static final class Link {
    private final Step step;

    /** Null for a step that adds the mover's mark or does nothing, as nearly all do. */
    private final int @Nullable [] changes;

    // The state there: these three if the game goes on, and else the whole end.
    private final @Nullable Mark turn;
    private final int movesInTurn;
    private final @Nullable Moves moves;
    private final @Nullable GameState end;

    private final @Nullable Link rest;

    Link(Step step, int @Nullable [] changes, GameState target, @Nullable Link rest) {
      this.step = step;
      this.changes = changes;
      this.turn = target instanceof InProgress going ? going.turn() : null;
      this.movesInTurn = target instanceof InProgress going ? going.movesInTurn() : 0;
      this.moves = target instanceof InProgress going ? going.played() : null;
      this.end = turn == null ? target : null;
      this.rest = rest;
    }

    GameState follow(GameState from) {
      if (turn == null || moves == null) {
        return requireNonNull(end);
      }
      int[] cells = changes == null ? changesOfPlain(step, from) : changes;
      Board board = Board.of(from.board().marks().with(cells));
      return ((InProgress) from.start()).at(board, turn, movesInTurn, moves);
    }
  }

  History(GameState start) {
    this(start, 0, null, null);
  }

  private History(GameState state, int stepsDone, @Nullable Link done, @Nullable Link undone) {
    if (state instanceof Won won) {
      // A state asks for its line only when it is read, but a bad one must fail the command.
      won.line();
    }
    this.state = state;
    this.stepsDone = stepsDone;
    this.done = done;
    this.undone = undone;
  }

  /** The history after one more step. */
  History then(Step step) {
    GameState next = stateAfter(step);
    int[] changes = state.board().marks().changesTo(next.board().marks());
    boolean plain = Arrays.equals(changes, changesOfPlain(step, state));
    Link back = new Link(step, plain ? null : changes, state, done);
    return new History(next, stepsDone + 1, back, null);
  }

  private static int[] changesOfPlain(Step step, GameState state) {
    return step instanceof Step.Move move
        ? state.board().marks().changesOfMark(move.cell(), move.player().code())
        : new int[0];
  }

  private GameState stateAfter(Step step) {
    if (step instanceof Step.Move move) {
      return turnOf(move.player()).play(move.cell());
    } else if (step instanceof Step.Pass pass) {
      InProgress passing = turnOf(pass.player());
      boolean second = done != null && done.step instanceof Step.Pass;
      return second ? passing.end(Ending.AGREEMENT, null) : passing.pass();
    }
    Step.End end = (Step.End) step;
    return inProgress().end(end.ending(), end.winner());
  }

  GameState state() {
    return state;
  }

  /** The state, if the game goes on. */
  InProgress inProgress() {
    if (state instanceof InProgress going) {
      return going;
    }
    throw state instanceof Won won ? GameOvers.wonBy(won.winner()) : GameOvers.drawn();
  }

  /** The state, if it is the player's turn. */
  InProgress turnOf(Mark player) {
    if (requireNonNull(player, "player") != inProgress().turn()) {
      throw new NotYourTurn(player);
    }
    return inProgress();
  }

  /** The steps from the start, with a pass for each player whom the rules have skipped. */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (History at = this; at.done != null; at = at.undo()) {
      if (at.done.step instanceof Step.Move move && move.skipsOpponentIn(at.state)) {
        steps.add(new Step.Pass(move.player().opponent()));
      }
      steps.add(at.done.step);
    }
    Collections.reverse(steps);
    return steps;
  }

  List<GameState> states() {
    return Collections.unmodifiableList(new States(this));
  }

  boolean canUndo() {
    return done != null;
  }

  boolean canRedo() {
    return undone != null;
  }

  /** The history before the last step, or this if there is none. */
  History undo() {
    if (done == null) {
      return this;
    }
    Link forth = new Link(done.step, done.changes, state, undone);
    return new History(done.follow(state), stepsDone - 1, done.rest, forth);
  }

  /** The history before the last undo, or this if there is none. */
  History redo() {
    if (undone == null) {
      return this;
    }
    Link back = new Link(undone.step, undone.changes, state, done);
    return new History(undone.follow(state), stepsDone + 1, back, undone.rest);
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
        return at.state.start();
      }
      while (at.stepsDone != position) {
        at = at.stepsDone < position ? at.redo() : at.undo();
      }
      place = at;
      return at.state;
    }
  }
}
