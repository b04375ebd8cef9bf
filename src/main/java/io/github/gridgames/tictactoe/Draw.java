package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A game that ended without a winner: no legal move was left, or the players agreed. Immutable. */
public final class Draw implements GameState {
  /** The last position, as if play went on. */
  private final InProgress last;

  private final Ending ending;

  Draw(InProgress last, Ending ending) {
    this.last = last;
    this.ending = ending;
  }

  /** {@return {@link Ending#PLAYED_OUT} or {@link Ending#AGREEMENT}} */
  public Ending ending() {
    return ending;
  }

  @Override
  public Board board() {
    return last.board();
  }

  @Override
  public Optional<Cell> lastMove() {
    return last.lastMove();
  }

  @Override
  public List<Cell> moves() {
    return last.moves();
  }

  @Override
  public GameState start() {
    return last.startOf(this, ending);
  }

  @Override
  public WinStrategy rules() {
    return last.rules();
  }

  @Override
  public GameState play(Cell cell) {
    requireNonNull(cell, "cell");
    throw GameOvers.drawn();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Draw state
        && board().equals(state.board())
        && lastMove().equals(state.lastMove())
        && ending == state.ending;
  }

  @Override
  public int hashCode() {
    return Objects.hash(board(), lastMove());
  }

  /** Returns the result, and the board. */
  @Override
  public String toString() {
    return "Draw" + ending().phrase() + "\n" + board();
  }
}
