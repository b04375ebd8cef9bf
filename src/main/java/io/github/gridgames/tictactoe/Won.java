package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.GameOvers;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that one player has won. Immutable. */
public final class Won implements GameState {
  private final Board board;
  private final WinStrategy rules;
  private final Mark winner;
  private final @Nullable Cell lastMove;
  private final @Nullable List<Cell> ownRulesLine;

  Won(Board board, WinStrategy rules, Mark winner, @Nullable Cell lastMove) {
    this.board = board;
    this.rules = rules;
    this.winner = winner;
    this.lastMove = lastMove;
    // A user's rules are asked now, so that a fault fails the move. Ours can wait to be asked.
    this.ownRulesLine = Runs.of(rules).isPresent() ? null : checked(rules.line(board), board);
  }

  private static List<Cell> checked(List<Cell> line, Board board) {
    for (Cell cell : Answers.fromRules(line)) {
      if (cell == null || !board.contains(cell)) {
        throw new IllegalStateException(
            "The win strategy's line holds " + cell + ", which is not on the board");
      }
    }
    Comparator<Cell> rowMajor = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);
    return line.stream().distinct().sorted(rowMajor).toList();
  }

  /** {@return the player who won} */
  public Mark winner() {
    return winner;
  }

  /** {@return every cell that decided the game; empty if the rules name none} */
  public List<Cell> line() {
    return ownRulesLine == null ? rules.line(board) : ownRulesLine;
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
    return winner + " won\n" + board;
  }
}
