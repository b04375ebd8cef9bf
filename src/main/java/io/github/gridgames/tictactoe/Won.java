package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that one player has won. Immutable. */
public final class Won implements GameState {
  private final Board board;
  private final Mark winner;
  private final Ending ending;
  private final @Nullable Cell lastMove;

  /** Built-in rules, which wait to be asked for the line; else null, and the line is known. */
  private final @Nullable WinStrategy lazyRules;

  private final List<Cell> knownLine;

  private Won(
      Board board,
      Mark winner,
      Ending ending,
      @Nullable Cell lastMove,
      @Nullable WinStrategy lazyRules,
      List<Cell> knownLine) {
    this.board = board;
    this.winner = winner;
    this.ending = ending;
    this.lastMove = lastMove;
    this.lazyRules = lazyRules;
    this.knownLine = knownLine;
  }

  static Won playedOut(Board board, Rulebook rulebook, Mark winner, @Nullable Cell lastMove) {
    // A user's rules are asked now, so that a fault fails the move.
    return rulebook.runs().isPresent()
        ? new Won(board, winner, Ending.PLAYED_OUT, lastMove, rulebook.rules(), List.of())
        : new Won(board, winner, Ending.PLAYED_OUT, lastMove, null, rulebook.line(board));
  }

  static Won byForfeit(Board board, Mark winner, Ending ending, @Nullable Cell lastMove) {
    return new Won(board, winner, ending, lastMove, null, List.of());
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
    return lazyRules == null ? knownLine : lazyRules.line(board);
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Optional<Cell> lastMove() {
    return Optional.ofNullable(lastMove);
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
        && winner == state.winner
        && ending == state.ending
        && Objects.equals(lastMove, state.lastMove)
        && line().equals(state.line());
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, winner, lastMove);
  }

  /** Returns the winner, and the board. */
  @Override
  public String toString() {
    return winner + " won" + ending.phrase() + "\n" + board;
  }
}
