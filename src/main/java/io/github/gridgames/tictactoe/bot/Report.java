package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns what is known of the root's moves into its answer. */
final class Report {
  /** An estimate never claims the certainty of a proof. */
  private static final double LEAST_DOUBT = 0.001;

  private Report() {}

  /** The first so many moves, best first, and those that no search has reached last. */
  static List<Analysis> of(RootMoves moves, int count) {
    boolean settled = moves.isSettled();
    List<Analysis> lines = new ArrayList<>();
    List<RootMove> unreached = new ArrayList<>();
    // A move that was searched less deeply than the one before cannot overrule it.
    double ceiling = 1 - LEAST_DOUBT;
    for (int rank = 0; rank < Math.min(count, moves.size()); rank++) {
      RootMove move = moves.get(rank);
      boolean proved = rank == 0 ? settled : move.isProved();
      if (proved && move.isPlayedOut(moves.state())) {
        lines.add(new Analysis(move.line(), (Integer.signum(move.score()) + 1) / 2.0, true));
      } else if (rank == 0 || move.isReached()) {
        double points = move.isReached() ? Scores.pointsOf(move.score()) : 0.5;
        lines.add(
            new Analysis(move.line(), Math.max(LEAST_DOUBT, Math.min(ceiling, points)), false));
      } else {
        unreached.add(move);
      }
      ceiling = Math.min(ceiling, lines.get(lines.size() - 1).score());
    }
    if (count > 1) {
      lines.sort(Comparator.comparingDouble(line -> -line.score()));
    }
    for (RootMove move : unreached) {
      lines.add(new Analysis(move.line(), Math.min(0.5, ceiling), false));
    }
    return List.copyOf(lines);
  }
}
