package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import org.jspecify.annotations.Nullable;

/**
 * The search that answers exact questions: it plays real states, skips no move, and takes what lies
 * beyond its depth for a draw. It assumes neither symmetry nor that a game ends. Not thread-safe.
 */
final class ProvingSearch extends GeneralSearch {
  static final long SALT = SplitMix.hash(-3);

  /**
   * Asks if one side wins in time, so the depth counts only its turns. One part of a ply less
   * leaves out the reply to its last turn.
   *
   * @param needsASet whether to give up where that side has too few moves left to fill a set
   */
  private record Attack(int side, boolean needsASet) {}

  private final long bytesForDraws;
  private final IntList blocks = new IntList();

  /** Null while a depth counts the moves of both sides. */
  private @Nullable Attack attack;

  private boolean hasRepeated;

  ProvingSearch(SearchContext context, long bytesForDraws) {
    super(context, false, null);
    this.bytesForDraws = bytesForDraws;
  }

  @Override
  long salt(int depth) {
    return attack == null
        ? SALT
        : SplitMix.hash(SALT + 4L * depth + 2L * attack.side() + (attack.needsASet() ? 1 : 0));
  }

  @Override
  int shortcut(int depth, int alpha, int beta, long entry, MoveQueue queue) {
    if (attack == null ? depth <= 0 : isTooLate(attack, depth)) {
      return Scores.DRAW;
    }
    hasRepeated |= path.repeats();
    if (threats == null) {
      return GO_ON;
    }
    int win = threats.movesToWin();
    if (win == 1 || (win > 1 && path.winIn(win) >= beta)) {
      return path.winIn(win);
    } else if (win > 1) {
      queue.press(threats.winningMove());
    } else {
      blocks.clear();
      threats.addBlocks(blocks);
      queue.press(blocks.isEmpty() ? NO_MOVE : blocks.get(0));
    }
    return GO_ON;
  }

  private boolean isTooLate(Attack attack, int depth) {
    boolean attacking = path.side() == attack.side();
    if (depth < (attacking ? 1 : 0)) {
      return true;
    }
    int turns = (depth + PLY - 1) / PLY;
    int moves = turns * context.known().turnLength() - (attacking ? path.movesInTurn() : 0);
    return attack.needsASet()
        && threats != null
        && threats.counts().leastLacking(attack.side()) > moves;
  }

  @Override
  boolean isEnough(int depth, MoveQueue queue, int best) {
    return false;
  }

  @Override
  int cost(int mover, int surprise) {
    return attack == null || (mover == attack.side() && path.movesInTurn() == 0) ? PLY : 0;
  }

  /** Shallow searches teach little without an evaluation, so the depth grows by half each time. */
  private static int deeper(int plies) {
    return Math.min(Scores.MAX_PLY, plies + Math.max(1, plies / 2));
  }

  /**
   * The score of a move after which a side wins by force within so many turns of its own; else, and
   * if the budget runs out, a draw.
   *
   * @param byOwnMove whether the side's own move must end the game, and not a forced losing reply
   * @param setsOnly whether it may overlook a win that the sets do not show
   */
  int winWithin(
      InProgress state, int move, Mark attacker, int turns, boolean byOwnMove, boolean setsOnly) {
    GameKnowledge known = context.known();
    // Only under built-in rules is it sure that no game is won without filling one of the sets.
    boolean sure = rules.rule().isBuiltIn() && known.sets().patch().isWhole();
    boolean needsASet = known.fillsSets() && (sure || (setsOnly && known.turnLength() > 1));
    int depth = Math.min(turns, Scores.MAX_PLY) * PLY - (byOwnMove ? 1 : 0);
    int alpha = attacker == state.turn() ? Scores.DRAW : Scores.DRAW - 1;
    path.reset(state);
    attack = new Attack(MeteredRules.sideOf(attacker), needsASet);
    int score = scoreOf(move, depth, 0, true, alpha, alpha + 1);
    attack = null;
    boolean wins = attacker == state.turn() ? Scores.isWin(score) : Scores.isLoss(score);
    return wins && !rules.isSpent() ? score : Scores.DRAW;
  }

  /** As {@link InnerLoop#solve}. */
  int solve(InProgress state, int alpha, int beta) {
    int score = outcome(state, Math.max(alpha, Scores.DRAW - 1), Math.min(beta, Scores.DRAW + 1));
    boolean forLength = score > 0 ? beta > Scores.SOME_WIN : alpha < -Scores.SOME_WIN;
    int sign = Integer.signum(score);
    for (int tooFew = 0; forLength && sign != 0 && tooFew < Scores.pliesOf(score) - 1; ) {
      int plies = Math.min(Scores.pliesOf(score) - 1, deeper(tooFew));
      int target = sign * Scores.winAt(plies);
      int found =
          ask(state, plies, Math.min(target, target - sign), Math.max(target, target - sign));
      requireBudgetAndDepth(tooFew);
      score = sign * found >= sign * target ? found : score;
      tooFew = sign * found >= sign * target ? tooFew : plies;
    }
    return score;
  }

  private int outcome(InProgress state, int alpha, int beta) {
    boolean mayWin = beta > Scores.DRAW;
    boolean mayLose = alpha < Scores.DRAW;
    Meter meter = rules.meter();
    long began = meter.spent();
    for (int plies = 1; mayWin || mayLose; plies = deeper(plies)) {
      int score = ask(state, plies, mayLose ? alpha : Scores.DRAW, mayWin ? beta : Scores.DRAW);
      if (!rules.isSpent() && (!guessed() || Scores.isDecided(score))) {
        return score;
      }
      if (hasRepeated) {
        // No horizon is far enough for a game that goes on for ever.
        rules.charge(plies == Scores.MAX_PLY ? meter : meter.atMost(meter.spent() - began));
        mayWin = mayWin && !neverWins(state, state.turn());
        mayLose = mayLose && (mayWin || !neverWins(state, state.turn().opponent()));
        rules.charge(meter);
      }
      requireBudgetAndDepth(mayWin || mayLose ? plies : 0);
    }
    return Scores.DRAW;
  }

  private boolean neverWins(InProgress state, Mark side) {
    return new EndlessPlay(context, path, side, bytesForDraws).neverWinsFrom(state);
  }

  private int ask(InProgress state, int plies, int alpha, int beta) {
    path.reset(state);
    return search(plies * PLY, alpha, beta);
  }

  /** As {@link InnerLoop#moveThatReaches}. */
  int moveThatReaches(InProgress state, int score) {
    path.reset(state);
    int favorite = tableMove();
    if (score < -Scores.winAt(1)) {
      return queue(favorite).next();
    }
    for (int plies = score == Scores.SOME_WIN ? 1 : Scores.pliesOf(score);
        ;
        plies = deeper(plies)) {
      int found = searchMoves(queue(favorite), plies * PLY, score - 1, score);
      requireBudgetAndDepth(found >= score ? 0 : plies);
      if (found >= score) {
        return tableMove();
      }
    }
  }

  private void requireBudgetAndDepth(int plies) {
    if (rules.meter().isExhausted() || plies >= Scores.MAX_PLY) {
      throw rules.meter().exceeded();
    }
  }
}
