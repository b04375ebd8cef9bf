package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import java.util.Optional;

/**
 * Settles boards with at most 64 empty cells under a built-in rule without wrappers, as far as the
 * {@link MakerBreakerSearch} is sound for it. Not thread-safe.
 */
public final class WindowProofs {
  public static final int MAX_EMPTY = Long.SIZE;

  private final LineRule rule;
  private final ProofTable table;
  private final Meter meter;

  public WindowProofs(LineRule rule, long tableBytes, Meter meter) {
    this.rule = rule;
    this.meter = meter;
    table = new ProofTable(tableBytes);
  }

  /** Empty if it cannot say. */
  public Optional<Outcome> outcome(Board board, Mark turn) {
    if (board.emptyCells().size() > MAX_EMPTY) {
      return Optional.empty();
    }
    Windows windows = new Windows(rule.k(), board);
    // With no room for a longer line, exactly k is the same game as k or more.
    boolean roomless = rule.k() == Math.max(board.rows(), board.cols());
    if (!rule.renju() && (!rule.exact() || roomless)) {
      if (canWin(windows, turn, true)) {
        return Optional.of(Outcome.WIN);
      }
      return Optional.of(canWin(windows, turn.opponent(), false) ? Outcome.LOSS : Outcome.DRAW);
    }
    // Black's block may be a foul, so at renju only a side with no window left surely cannot win.
    boolean whiteFills =
        rule.renju() ? windows.of(Mark.O).length > 0 : canFill(windows, Mark.O, turn == Mark.O);
    return whiteFills || canFill(windows, Mark.X, turn == Mark.X)
        ? Optional.empty()
        : Optional.of(Outcome.DRAW);
  }

  /** Most draws hold even if the defender only ever blocks, which is far cheaper to prove. */
  private boolean canWin(Windows windows, Mark attacker, boolean toMove) {
    long[] own = windows.of(attacker);
    long[] other = windows.of(attacker.opponent());
    return canFill(windows, attacker, toMove)
        && new MakerBreakerSearch(own, other, windows.symmetries(), table, meter)
            .attackerWins(toMove);
  }

  /** Whether a side fills a window against a defender whose own lines count for nothing. */
  private boolean canFill(Windows windows, Mark attacker, boolean toMove) {
    return new MakerBreakerSearch(
            windows.of(attacker), new long[0], windows.symmetries(), table, meter)
        .attackerWins(toMove);
  }
}
