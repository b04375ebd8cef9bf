package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A game that ended without a winner: no legal move was left, or the players agreed. Immutable. */
public final class Draw implements GameState {
  private final Finale finale;

  Draw(Finale finale) {
    this.finale = finale;
  }

  /** {@return {@link Ending#PLAYED_OUT} or {@link Ending#AGREEMENT}} */
  public Ending ending() {
    return finale.ending();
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
    throw GameOvers.drawn();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Draw state && finale.looksLike(state.finale);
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
