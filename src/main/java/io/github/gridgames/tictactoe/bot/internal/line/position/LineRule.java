package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Optional;

/**
 * Which runs of marks are lines under a built-in rule, whatever is wrapped around it.
 *
 * @param k the length of a line
 * @param exact whether a longer one does not count
 * @param renju whether X has fouls, and alone must make exactly k
 * @param gravity whether marks fall
 */
public record LineRule(int k, boolean exact, boolean renju, boolean gravity) {
  /** Empty for a user's own rules. */
  public static Optional<LineRule> of(RuleDescriptor rule) {
    if (rule.kind() == RuleDescriptor.Kind.OWN) {
      return Optional.empty();
    }
    boolean exact = rule.kind() == RuleDescriptor.Kind.EXACTLY;
    boolean renju = rule.kind() == RuleDescriptor.Kind.RENJU;
    return Optional.of(new LineRule(rule.k(), exact, renju, rule.gravity()));
  }

  /** Whether its lines are short enough for {@link Shapes}. */
  public boolean fitsShapes() {
    return reach() <= Shapes.MAX_REACH;
  }

  boolean isExactFor(int side) {
    return exact || hasFouls(side);
  }

  public boolean hasFouls(int side) {
    return renju && side == Position.X;
  }

  boolean isLine(int length, int side) {
    return isExactFor(side) ? length == k : length >= k;
  }

  /** How far from a cell a mark can matter to the lines through it. */
  public int reach() {
    return exact || renju ? k : k - 1;
  }
}
