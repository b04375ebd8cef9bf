package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.GeneralSearch.PLY;
import static io.github.gridgames.tictactoe.bot.internal.general.ThreatChains.NO_WIN;
import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Runs the estimating {@link GeneralSearch} over one position's moves. Not thread-safe. */
final class RootRounds {
  /** The urgency that the answer to a threat gains, which outweighs any other. */
  private static final int PRESSING = 1 << 20;

  private static final int LONGEST_LINE = 40;

  private final MeteredRules rules;
  private final TurnGuard guard;
  private final EstimatingSearch search;
  private final Map<RootMove, Integer> scores = new HashMap<>();
  private boolean guessed;

  RootRounds(EstimatingSearch search, TurnGuard guard) {
    this.search = search;
    this.guard = guard;
    rules = search.rules;
  }

  /** Whether the last round has left anything to a guess. */
  boolean guessed() {
    return guessed;
  }

  /** How much the side to move wants each move: a block, a fork, or to stop one, most. */
  ToIntFunction<Cell> urgenciesAt(InProgress state) {
    search.path.reset(state);
    IntList pressing = search.pressingMoves();
    search.appraisal.weighMoves();
    return cell -> {
      int move = rules.indexOf(cell);
      return search.appraisal.urgency(move) + (pressing.contains(move) ? PRESSING : 0);
    };
  }

  /** Goes one round further, puts the best move first, and returns its score or {@code STOPPED}. */
  int deepen(RootMoves moves, int round) {
    int depth = round * PLY - PLY / 2;
    search.path.reset(moves.state());
    int chain = moves.isWhole() ? search.chainOfThreats(depth + PLY) : NO_WIN;
    if (chain != NO_WIN && guard.holds(moves.prefer(rules.cellAt(search.tableMove())))) {
      moves.first().setEstimate(chain);
      return chain;
    }
    MoveQueue queue = search.queue(rules.indexOf(moves.first().cell()));
    if (moves.isWhole()) {
      search.isForced(queue);
    }
    queue.sort();
    scores.clear();
    guessed = false;
    int best =
        moves.searchInTurn(
            -Scores.INFINITE,
            Scores.INFINITE,
            (move, tried, alpha) -> scoreOf(move, queue, depth, tried, alpha));
    scores.forEach((move, score) -> move.setEstimate(search.appraisal.reported(score)));
    if (!rules.isSpent()) {
      moves.first().setLine(lineFrom(moves.state(), moves.first().cell()));
    }
    return best;
  }

  private int scoreOf(RootMove move, MoveQueue queue, int depth, int tried, int alpha) {
    int index = rules.indexOf(move.cell());
    // Where the likely moves lose, any other may help: under Caro, even a block beside the gap.
    boolean lost = GamePath.isLost(alpha);
    boolean blocks = queue.only().isEmpty() || queue.only().contains(index);
    int width = lost || !search.appraisal.givesOdds() ? TurnGuard.NEAR_CELLS : MoveQueue.SORTED;
    if (tried >= width || !(lost || blocks)) {
      guessed = true;
      return RootMoves.SKIPPED;
    }
    int score =
        search.scoreOf(index, depth, queue.surpriseOf(index), tried == 0, alpha, Scores.INFINITE);
    if (rules.isSpent()) {
      return RootMoves.STOPPED;
    } else if (search.guessed()) {
      guessed = true;
      move.proveWinOrLoss(score, alpha, Scores.INFINITE);
    } else {
      move.prove(score, alpha, Scores.INFINITE);
    }
    // The search may have pruned the reply that wins at once.
    int checked = score <= alpha || guard.holds(move) ? score : move.atMost();
    if (rules.isSpent()) {
      return RootMoves.STOPPED;
    }
    scores.put(move, checked);
    return checked;
  }

  /** The table's moves, as far as a real game follows them. */
  private List<Cell> lineFrom(InProgress root, Cell first) {
    List<Cell> line = new ArrayList<>();
    GameState state = root;
    int move = rules.indexOf(first);
    while (move != NO_MOVE && state instanceof InProgress before && rules.allows(before, move)) {
      line.add(rules.cellAt(move));
      state = rules.play(before, move);
      search.path.play(move);
      boolean goesOn =
          state instanceof InProgress && line.size() < LONGEST_LINE && !rules.isSpent();
      move = goesOn && !search.path.repeats() ? search.tableMove() : NO_MOVE;
    }
    return line;
  }

  /** A move with which the estimates have proved a score, or that they like best; or none. */
  int provedMove(InProgress state, int score) {
    search.path.reset(state);
    long entry = search.path.isExact() ? search.entry(0) : TranspositionTable.MISSING;
    boolean reaches =
        TranspositionTable.provesWin(entry) && TranspositionTable.score(entry, 0) >= score;
    return reaches || score == -Scores.INFINITE ? TranspositionTable.move(entry) : NO_MOVE;
  }
}
