package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.Analysis;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Searches the choices one depth after another, keeps the best first in their list, and drops those
 * that lose. It can stop at any point and go on later. Not thread-safe.
 */
final class Deepening {
  private final Piles piles;
  private final AlphaBeta search;
  private final List<Choice> choices;
  private int depth = 1;
  private int slowestLoss = -AlphaBeta.WIN;
  private int[] losingLine = {};

  Deepening(Piles piles, AlphaBeta search, List<Choice> choices) {
    this.piles = piles;
    this.search = search;
    this.choices = choices;
  }

  /** Searches until the meter runs out or the outcome is proved, and returns any proof. */
  Optional<Analysis> run(Meter meter) {
    search.resume(meter);
    for (; depth <= AlphaBeta.MOST_DEPTH; depth++) {
      searchChoices();
      if (choices.isEmpty()) {
        return proved(losingLine, 0);
      }
      if (AlphaBeta.isWin(choices.get(0).score)) {
        return proved(choices.get(0).line, 1);
      }
      if (search.isStopped()) {
        break;
      }
      if (depth >= piles.empties()) {
        return proved(choices.get(0).line, 0.5);
      }
    }
    return Optional.empty();
  }

  private void searchChoices() {
    int next = 0;
    while (next < choices.size() && !AlphaBeta.isWin(choices.get(0).score)) {
      Choice leader = choices.get(0);
      Choice choice = choices.get(next);
      int alpha = next == 0 ? -AlphaBeta.WIN : leader.score + leader.bonus - choice.bonus;
      int score = search.scoreOf(choice.col, depth, alpha);
      if (search.isStopped()) {
        return;
      }
      if (AlphaBeta.isLoss(score)) {
        if (next == 0 && score > slowestLoss) {
          slowestLoss = score;
          losingLine = search.lineOf(choice.col);
        }
        choices.remove(next);
        continue;
      }
      choice.score = score;
      choice.depth = depth;
      next++;
      if (score > alpha) {
        choice.line = search.lineOf(choice.col);
        Collections.rotate(choices.subList(0, next), 1);
      }
    }
  }

  private Optional<Analysis> proved(int[] line, double score) {
    return Optional.of(new Analysis(piles.cellsOf(line), score, true));
  }
}
