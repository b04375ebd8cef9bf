package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Runs the estimating {@link GeneralSearch} over one position's moves. Not thread-safe. */
final class RootRounds {
  /** The moves that are searched as long as one does not lose, and at most. */
  private static final int WIDTH = MoveQueue.SORTED;

  private static final int MOST_MOVES = 1024;

  /** The urgency that the answer to a threat gains, which outweighs any other. */
  private static final int PRESSING = 1 << 20;

  private static final int LONGEST_LINE = 40;

  private final MeteredRules rules;
  private final InProgress root;
  private final GamePath path;
  private final Appraisal appraisal;
  private final Estimates estimates;
  private final GeneralSearch search;
  private final @Nullable Patterns patterns;
  private boolean guessed;

  RootRounds(Workbench bench, InProgress root, @Nullable OwnScale own, int maxPly, long noise) {
    this.root = root;
    rules = bench.rules();
    patterns = bench.known().patterns();
    path = new GamePath(rules, bench.known(), true);
    appraisal = new Appraisal(path, bench.known(), bench.counts(), own);
    estimates = new Estimates(bench, path, appraisal, maxPly, noise);
    search = new GeneralSearch(bench, path, appraisal, estimates);
  }

  @Nullable Patterns patterns() {
    return patterns;
  }

  boolean hasPolicy() {
    return appraisal.hasPolicy();
  }

  boolean isExact() {
    return path.isExact();
  }

  /** Whether the last round has left anything to a guess. */
  boolean guessed() {
    return guessed;
  }

  /** How much the side to move wants each move: a block, a fork, or to stop one, most. */
  ToIntFunction<RootMove> urgencies() {
    path.reset(root);
    IntList pressing = estimates.pressingMoves(search.queue(NO_MOVE));
    appraisal.weighMoves();
    return move -> {
      int index = rules.indexOf(move.cell());
      return appraisal.urgency(index) + (pressing.contains(index) ? PRESSING : 0);
    };
  }

  /** Goes one round further, puts the best move first, and returns its score or {@code STOPPED}. */
  int deepen(RootMoves moves, int round, TurnGuard guard) {
    int depth = round * Selectivity.PLY - Selectivity.PLY / 2;
    path.reset(root);
    int chain = moves.isWhole() ? estimates.chainOfThreats(depth + Selectivity.PLY) : 0;
    if (chain != 0 && guard.holds(moves.prefer(rules.cellAt(estimates.firstOfChain())))) {
      moves.first().setEstimate(chain);
      return chain;
    }
    MoveQueue queue = search.queue(rules.indexOf(moves.first().cell()));
    if (moves.isWhole()) {
      estimates.isForced(queue);
    }
    queue.sort();
    Map<RootMove, Integer> scores = new HashMap<>();
    guessed = false;
    int best =
        moves.searchInTurn(
            -Scores.INFINITE,
            Scores.INFINITE,
            (move, tried, alpha) -> {
              boolean wide = !appraisal.givesOdds() || GamePath.isLost(alpha);
              boolean blocks =
                  queue.only().isEmpty() || queue.only().contains(rules.indexOf(move.cell()));
              if (tried >= (wide ? MOST_MOVES : WIDTH) || (tried > 0 && !blocks)) {
                guessed = true;
                return RootMoves.SKIPPED;
              }
              int score = scoreOf(move, queue, depth, tried == 0, alpha, guard);
              scores.put(move, score);
              return rules.isSpent() ? RootMoves.STOPPED : score;
            });
    scores.forEach(
        (move, score) -> {
          if (score != RootMoves.STOPPED) {
            move.setEstimate(appraisal.reported(score));
          }
        });
    if (!rules.isSpent()) {
      moves.first().setLine(lineFrom(moves.first().cell()));
    }
    return best;
  }

  private int scoreOf(
      RootMove move, MoveQueue queue, int depth, boolean first, int alpha, TurnGuard guard) {
    int index = rules.indexOf(move.cell());
    int score =
        search.scoreOf(index, depth, queue.surpriseOf(index), first, alpha, Scores.INFINITE);
    if (rules.isSpent()) {
      return RootMoves.STOPPED;
    } else if (search.guessed()) {
      guessed = true;
      move.proveWinOrLoss(score, alpha, Scores.INFINITE);
    } else {
      move.prove(score, alpha, Scores.INFINITE);
    }
    // Without pruning, the search has seen the replies itself.
    boolean holds = score <= alpha || guard.holds(move);
    return rules.isSpent() ? RootMoves.STOPPED : holds ? score : move.atMost();
  }

  /** The table's moves, as far as a real game follows them. */
  private List<Cell> lineFrom(Cell first) {
    List<Cell> line = new ArrayList<>();
    GameState state = root;
    int move = rules.indexOf(first);
    while (move != NO_MOVE && state instanceof InProgress before && rules.allows(before, move)) {
      line.add(rules.cellAt(move));
      state = rules.play(before, move);
      path.play(move);
      boolean goesOn =
          state instanceof InProgress && line.size() < LONGEST_LINE && !rules.isSpent();
      move = goesOn && !path.repeats() ? TranspositionTable.move(search.entry(0)) : NO_MOVE;
    }
    return line;
  }

  /** A move with which the estimates have proved a score, or that they like best; or none. */
  int provedMove(InProgress state, int score) {
    path.reset(state);
    long entry = path.isExact() ? search.entry(0) : TranspositionTable.MISSING;
    boolean reaches =
        TranspositionTable.provesWin(entry) && TranspositionTable.score(entry, 0) >= score;
    return reaches || score == -Scores.INFINITE ? TranspositionTable.move(entry) : NO_MOVE;
  }
}
