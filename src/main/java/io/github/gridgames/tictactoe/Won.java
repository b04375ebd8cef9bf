package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A game that one player has won. Immutable. */
public final class Won implements GameState {
  private final Finale finale;
  private final Mark winner;
  private final List<Cell> line;

  Won(Finale finale, Mark winner, List<Cell> line) {
    this.finale = finale;
    this.winner = winner;
    this.line = line;
  }

  /** {@return the player who won} */
  public Mark winner() {
    return winner;
  }

  /** {@return how it was won; never {@link Ending#AGREEMENT}} */
  public Ending ending() {
    return finale.ending();
  }

  /**
   * {@return every cell that decided the game; empty if the rules name none, or it was not played
   * out}
   */
  public List<Cell> line() {
    return line;
  }

  @Override
  public Board board() {
    return finale.board();
  }

  @Override
  public Optional<Cell> lastMove() {
    return finale.moves().last();
  }

  @Override
  public List<Cell> moves() {
    return finale.moves();
  }

  @Override
  public GameState start() {
    return finale.startOr(this);
  }

  @Override
  public WinStrategy rules() {
    return finale.rules();
  }

  @Override
  public GameState play(Cell cell) {
    requireNonNull(cell, "cell");
    throw GameOvers.wonBy(winner);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Won state
        && finale.looksLike(state.finale)
        && winner == state.winner
        && line.equals(state.line);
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
