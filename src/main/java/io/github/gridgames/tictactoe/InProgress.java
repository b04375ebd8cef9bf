package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that goes on. Immutable. */
public final class InProgress implements GameState {
  private final Board board;
  private final WinStrategy rules;
  private final Mark turn;
  private final @Nullable Cell lastMove;

  InProgress(Board board, WinStrategy rules, Mark turn, @Nullable Cell lastMove) {
    this.board = board;
    this.rules = rules;
    this.turn = turn;
    this.lastMove = lastMove;
  }

  /** The state of a board, given what the rules made of it. */
  static GameState judged(
      Board board, WinStrategy rules, Optional<Mark> winner, Mark turn, @Nullable Cell lastMove) {
    if (Answers.fromRules(winner).isPresent()) {
      return new Won(board, rules, winner.get(), lastMove);
    }
    return board.isFull()
        ? new Draw(board, lastMove)
        : new InProgress(board, rules, turn, lastMove);
  }

  /** {@return the player to move} */
  public Mark turn() {
    return turn;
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
    Board next = board.place(cell, turn);
    return judged(next, rules, rules.winnerAfter(next, cell), turn.opponent(), cell);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InProgress state
        && board.equals(state.board)
        && rules.equals(state.rules)
        && turn == state.turn
        && Objects.equals(lastMove, state.lastMove);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, turn, lastMove);
  }

  /** Returns whose turn it is, and the board. */
  @Override
  public String toString() {
    return turn + " to move\n" + board;
  }
}
