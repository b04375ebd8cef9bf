package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that ended without a winner: no legal move was left, or the players agreed. Immutable. */
public final class Draw implements GameState {
  private final Board board;
  private final Ending ending;
  private final @Nullable Cell lastMove;

  Draw(Board board, Ending ending, @Nullable Cell lastMove) {
    this.board = board;
    this.ending = ending;
    this.lastMove = lastMove;
  }

  /** {@return {@link Ending#PLAYED_OUT} or {@link Ending#AGREEMENT}} */
  public Ending ending() {
    return ending;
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
    throw GameOvers.drawn();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Draw state
        && board.equals(state.board)
        && ending == state.ending
        && Objects.equals(lastMove, state.lastMove);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, lastMove);
  }

  /** Returns the result, and the board. */
  @Override
  public String toString() {
    return "Draw" + ending.phrase() + "\n" + board;
  }
}
