package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that one player has won. Immutable. */
public final class Won implements GameState {
  private static final int NO_MOVE = -1;

  /** The state in which the last move was played, or the game ended without one. */
  private final InProgress before;

  /** The row-major index of the winning move, or {@link #NO_MOVE}. */
  private final int move;

  private final Board board;
  private final Ending ending;
  private final Mark winner;

  Won(InProgress before, @Nullable Cell move, Board board, Ending ending, Mark winner) {
    this.before = before;
    this.move = move == null ? NO_MOVE : board.marks().indexOf(move);
    this.board = board;
    this.ending = ending;
    this.winner = winner;
  }

  /** {@return the player who won} */
  public Mark winner() {
    return winner;
  }

  /** {@return how it was won; never {@link Ending#AGREEMENT}} */
  public Ending ending() {
    return ending;
  }

  /**
   * {@return every cell that decided the game; empty if the rules name none, or it was not played
   * out}
   */
  public List<Cell> line() {
    return ending == Ending.PLAYED_OUT ? before.checkedRules().line(board) : List.of();
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Optional<Cell> lastMove() {
    return played().last();
  }

  @Override
  public List<Cell> moves() {
    return Collections.unmodifiableList(played());
  }

  /** Made when asked for, as a search meets many wins and reads only their winners. */
  private Moves played() {
    return move == NO_MOVE ? before.played() : before.played().then(board.marks().cellAt(move));
  }

  @Override
  public GameState start() {
    return move == NO_MOVE ? before.startOf(this, ending) : before.start();
  }

  @Override
  public WinStrategy rules() {
    return before.rules();
  }

  @Override
  public GameState play(Cell cell) {
    requireNonNull(cell, "cell");
    throw GameOvers.wonBy(winner);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Won state
        && board.equals(state.board)
        && lastMove().equals(state.lastMove())
        && ending == state.ending
        && winner == state.winner
        && line().equals(state.line());
  }

  @Override
  public int hashCode() {
    return Objects.hash(board(), winner, lastMove());
  }

  /** Returns the winner, and the board. */
  @Override
  public String toString() {
    return winner + " won" + ending().phrase() + "\n" + board();
  }
}
