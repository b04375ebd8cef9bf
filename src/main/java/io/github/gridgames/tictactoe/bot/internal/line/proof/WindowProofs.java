package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import java.util.OptionalInt;

/**
 * Settles boards with at most 64 empty cells under a built-in rule without wrappers, as far as the
 * {@link MakerBreakerSearch} is sound for it. Not thread-safe.
 */
public final class WindowProofs {
  public static final int MAX_EMPTY = Long.SIZE;

  private final LineRule rule;
  private final ProofTable table;

  WindowProofs(LineRule rule, long tableBytes) {
    this.rule = rule;
    table = new ProofTable(tableBytes);
  }

  /** A draw, or a win or a loss of unknown length; empty if it cannot say. */
  OptionalInt outcome(Board board, Mark turn, Meter meter) {
    if (board.emptyCells().size() > MAX_EMPTY) {
      return OptionalInt.empty();
    }
    OpenWindows windows = new OpenWindows(rule.k(), board);
    // With no room for a longer line, exactly k is the same game as k or more.
    boolean roomless = rule.k() == Math.max(board.rows(), board.cols());
    if (!rule.renju() && (!rule.exact() || roomless)) {
      if (canWin(windows, turn, true, meter)) {
        return OptionalInt.of(Scores.SOME_WIN);
      }
      return OptionalInt.of(
          canWin(windows, turn.opponent(), false, meter) ? -Scores.SOME_WIN : Scores.DRAW);
    }
    // Black's block may be a foul, so at renju only a side with no window left surely cannot win.
    boolean whiteFills =
        rule.renju()
            ? windows.of(Mark.O).length > 0
            : canFill(windows, Mark.O, turn == Mark.O, meter);
    return whiteFills || canFill(windows, Mark.X, turn == Mark.X, meter)
        ? OptionalInt.empty()
        : OptionalInt.of(Scores.DRAW);
  }

  /** Most draws hold even if the defender only ever blocks, which is far cheaper to prove. */
  private boolean canWin(OpenWindows windows, Mark attacker, boolean toMove, Meter meter) {
    long[] own = windows.of(attacker);
    long[] other = windows.of(attacker.opponent());
    return canFill(windows, attacker, toMove, meter)
        && new MakerBreakerSearch(own, other, windows.symmetries(), table, meter)
            .attackerWins(toMove);
  }

  /** Whether a side fills a window against a defender whose own lines count for nothing. */
  private boolean canFill(OpenWindows windows, Mark attacker, boolean toMove, Meter meter) {
    return new MakerBreakerSearch(
            windows.of(attacker), new long[0], windows.symmetries(), table, meter)
        .attackerWins(toMove);
  }
}
