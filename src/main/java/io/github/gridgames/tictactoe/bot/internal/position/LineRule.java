package io.github.gridgames.tictactoe.bot.internal.position;

import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.Optional;

/**
 * What the fast searches know of built-in rules.
 *
 * @param k the length of a line
 * @param exact whether a longer one does not count
 * @param misere whether a line loses
 */
public record LineRule(int k, boolean exact, boolean misere) {
  /** Empty for a user's own rules. */
  public static Optional<LineRule> of(WinStrategy rules) {
    if (rules instanceof Misere turned) {
      return of(turned.rules()).map(rule -> new LineRule(rule.k, rule.exact, !rule.misere));
    }
    if (rules instanceof ThreeInARow three) {
      return Optional.of(new LineRule(three.k(), false, false));
    }
    if (rules instanceof KInARow line) {
      return Optional.of(new LineRule(line.k(), false, false));
    }
    return rules instanceof ExactlyKInARow line
        ? Optional.of(new LineRule(line.k(), true, false))
        : Optional.empty();
  }

  boolean isLine(int length) {
    return exact ? length == k : length >= k;
  }

  /** How far from a cell a mark can matter to the lines through it. */
  public int reach() {
    return exact ? k : k - 1;
  }

  /** Whether {@link Position} can play this rule. */
  public boolean hasShapes() {
    return !misere && reach() <= Shapes.MAX_REACH;
  }
}
