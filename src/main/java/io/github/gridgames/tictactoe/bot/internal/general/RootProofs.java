package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.ProofSearch.NEVER;

import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a {@link ProofSearch} can show of the root's moves. Not thread-safe. */
final class RootProofs {
  private final MeteredRules rules;
  private final ProofSearch search;
  private final RootMoves moves;
  private final InProgress state;
  private final long key;

  RootProofs(MeteredRules rules, ProofSearch search, RootMoves moves) {
    this.rules = rules;
    this.search = search;
    this.moves = moves;
    state = moves.state();
    key = rules.keyOf(state);
  }

  /**
   * Looks ever further, up to so many moves ahead, for the fastest win and the slowest loss. The
   * table makes short work of the depths that an earlier call has finished.
   *
   * @return whether a deeper look would change nothing
   */
  boolean deepen(int maxDepth) {
    for (int depth = 0; depth < maxDepth && !rules.isSpent(); ) {
      RootMove best = moves.promoteBest();
      int plies = Scores.pliesOf(best.score());
      boolean decided = best.isWon() || best.isRefuted();
      depth = Math.min(ProofSearch.deeper(depth), decided ? plies - 1 : maxDepth);
      boolean changed = depth > 0 && (seekWin(depth) || seekSafety(depth));
      if (rules.isSpent()) {
        return false;
      }
      if (decided ? !changed && depth == plies - 1 : !changed && moves.isSettled()) {
        return true;
      }
    }
    return false;
  }

  /** Whether it found a win within the depth. */
  private boolean seekWin(int depth) {
    // The moves that have settled most in the proofs are likelier than an estimate's favorites.
    List<RootMove> likely = new ArrayList<>();
    moves.forEach(likely::add);
    likely.sort(
        Comparator.comparingLong(move -> -search.creditOf(state, rules.indexOf(move.cell()))));
    for (RootMove move : likely) {
      int result =
          move.atMost() > Scores.DRAW && !rules.isSpent() ? of(move, state.turn(), depth) : 0;
      if (result > 0) {
        move.proveAtLeast(Scores.winAt(result));
        return true;
      }
      move.proveAtMost(result == NEVER ? Scores.DRAW : Scores.INFINITE);
    }
    return false;
  }

  /** Refutes the best move, if it can, until one holds out. Returns whether it refuted any. */
  private boolean seekSafety(int depth) {
    for (boolean refuted = false; ; refuted = true) {
      RootMove best = moves.promoteBest();
      boolean open = best.atLeast() < Scores.DRAW && best.atMost() > -Scores.winAt(depth);
      int result = open && !rules.isSpent() ? of(best, state.turn().opponent(), depth) : 0;
      if (result <= 0) {
        best.proveAtLeast(result == NEVER ? Scores.DRAW : -Scores.INFINITE);
        return refuted;
      }
      best.proveAtMost(-Scores.winAt(result));
    }
  }

  private int of(RootMove move, Mark attacker, int depth) {
    return search.after(state, key, rules.indexOf(move.cell()), attacker, depth);
  }
}
