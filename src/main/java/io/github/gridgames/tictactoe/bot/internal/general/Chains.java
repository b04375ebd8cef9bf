package io.github.gridgames.tictactoe.bot.internal.general;

import static java.util.Objects.requireNonNull;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/** Looks for a win by continuous threats, from the position of a {@link GamePath}. */
interface Chains {
  int NO_WIN = Scores.DRAW;

  /** For a game that only fills sets. It looks no further than so many plies from the root. */
  static Chains of(GamePath path, SetThreats threats, Workbench bench, int maxPly) {
    return threats.turnLength() == 1
        ? new ThreatChains(path, threats, bench.rules(), maxPly)
        : new TurnChains(path, requireNonNull(bench.counts()), bench, maxPly);
  }

  /** The score of a win that so many attacking turns find, or {@link #NO_WIN}. */
  int win(int effort);

  /** How the last win that it found begins. */
  int firstMove();
}
