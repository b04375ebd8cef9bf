package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.markOf;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternSums;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import org.jspecify.annotations.Nullable;

/**
 * The evaluation: what a position is worth, and which moves look best. A user's evaluator gives the
 * first if there is one. The rest comes from patterns, or else from the sets. Not thread-safe.
 */
final class Appraisal {
  /** Where marks can be taken, what one is worth beside the sets. */
  private static final int PER_MARK = 100;

  private final GamePath path;
  private final @Nullable SetCounts sets;
  private final PatternSums @Nullable [] patterns;
  private final @Nullable ScaledEvaluator own;

  Appraisal(GamePath path, SearchContext context, @Nullable ScaledEvaluator own) {
    Patterns fitted = context.known().patterns();
    this.path = path;
    this.own = own;
    sets = context.counts();
    patterns =
        fitted == null
            ? null
            : new PatternSums[] {new PatternSums(fitted, 0), new PatternSums(fitted, 1)};
  }

  /** Whether estimates are logarithms of the odds, so that margins mean something. */
  boolean givesOdds() {
    return own == null && hasPolicy();
  }

  /** A user's evaluator may favor whoever has just moved, so it judges at one side's turns. */
  boolean mayJudge() {
    return own == null || path.isRootsTurn();
  }

  /** Whether it has an opinion of moves. */
  boolean hasPolicy() {
    return patterns != null || sets != null;
  }

  int estimate() {
    Board board = path.board();
    int side = path.side();
    if (own != null) {
      GameState state = path.state();
      return state instanceof InProgress going ? own.scoreOf(going) : path.resultOf(state);
    } else if (patterns != null) {
      double logOdds = patterns[side].of(board).logOdds(path.ruleKey(), path.movesInTurn());
      return Scores.asEstimate((int) (Scores.PER_LOG_ODDS * logOdds));
    } else if (sets == null) {
      return Scores.DRAW;
    }
    int lead = board.count(markOf(side)) - board.count(markOf(1 - side));
    // Without captures, the player to move has no more marks, and at most one fewer.
    int taken = path.fillsSets() ? 0 : (lead + (lead > 0 ? 1 : 0)) / 2 * 2;
    return Scores.asEstimate(sets.of(board).estimate(side, PER_MARK * taken));
  }

  /** To be called at a position before {@link #urgency}. */
  void weighMoves() {
    if (patterns != null) {
      patterns[path.side()].weigh(path.board());
    } else if (sets != null) {
      sets.weigh(path.board());
    }
  }

  /** How much the side to move wants a move, in hundredths of a log of the odds. */
  int urgency(int move) {
    if (patterns != null) {
      return patterns[path.side()].urgency(move);
    }
    return sets == null ? 0 : sets.urgency(path.side(), move);
  }

  /** A search's score as the root knows scores. */
  int reported(int score) {
    return own == null || GamePath.isWon(Math.abs(score)) ? score : own.reported(score);
  }
}
