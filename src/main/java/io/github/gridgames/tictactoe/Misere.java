package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import java.util.List;
import java.util.Optional;

/**
 * Turns other rules around: whoever would win loses. The deciding line is then the loser's. The
 * legal moves stay the same, and a game plays a {@link Variant} inside it in full. Immutable.
 *
 * @param rules the rules to turn around
 */
public record Misere(WinStrategy rules) implements WinStrategy {
  /**
   * Creates the rule.
   *
   * @param rules the rules to turn around
   */
  public Misere {
    requireNonNull(rules, "rules");
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return Answers.fromRules(rules.winner(board)).map(Mark::opponent);
  }

  @Override
  public List<Cell> line(Board board) {
    return rules.line(board);
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return Answers.fromRules(rules.winnerAfter(board, move)).map(Mark::opponent);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return rules.allows(board, cell, mark);
  }
}
