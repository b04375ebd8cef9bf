package io.github.gridgames.tictactoe.variant;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/**
 * Marks that vanish: a player who has more than {@code marks} after a move loses the oldest, and
 * only then is the board judged. The usual game is {@code new Vanishing(3, new ThreeInARow())}. It
 * has no draw by repetition, so it need not end. The marks of a start are older than any played,
 * and vanish in row-major order. Immutable.
 *
 * @param marks how many each player may keep
 * @param rules what wins, and which empty cells may be played
 */
public record Vanishing(int marks, WinStrategy rules) implements Variant {
  /**
   * Creates the rule.
   *
   * @param marks how many each player may keep
   * @param rules what wins, and which empty cells may be played
   * @throws IllegalArgumentException if marks is below 1, or the rules are a variant themselves
   */
  public Vanishing {
    if (marks < 1) {
      throw new IllegalArgumentException("marks must be at least 1, but is " + marks);
    }
    WinStrategy core = requireNonNull(rules, "rules");
    while (core instanceof Misere misere) {
      core = misere.rules();
    }
    if (core instanceof Variant) {
      throw new IllegalArgumentException(
          "Vanishing cannot wrap the variant " + core + ", which decides itself what a move does");
    }
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return rules.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return rules.line(board);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return rules.allows(board, cell, mark);
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    int held = state.board().cellsOf(state.turn()).size();
    Board placed = state.board().place(cell, state.turn());
    return held < marks ? placed : placed.without(oldest(state, held));
  }

  /** Every second move was the player's, and the marks that they hold are their latest. */
  private static Cell oldest(InProgress state, int held) {
    List<Cell> moves = state.moves();
    int fromStart = held - moves.size() / 2;
    if (fromStart <= 0) {
      return moves.get(moves.size() - 2 * held);
    }
    List<Cell> atStart = state.start().board().cellsOf(state.turn());
    return atStart.get(atStart.size() - fromStart);
  }
}
