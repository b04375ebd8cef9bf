package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.ThreatChains.NO_WIN;
import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/**
 * The search that goes deep along likely moves and shallow along the rest, and judges the positions
 * at its horizon. A move uses up the more depth, the more it surprises. Not thread-safe.
 */
final class EstimatingSearch extends GeneralSearch {
  /** A move uses up this depth if it ends a turn, and the next for each unit of its surprise. */
  private static final int PER_TURN = 8;

  private static final int PER_SURPRISE = 5;

  /** The sixteenths of that depth that a move uses up: as a rule, and in answer to a fork. */
  private static final int FULL_SHARE = 16;

  private static final int DEFENDING_SHARE = 8;

  /** The depth past the horizon to which a threatened fork is still answered. */
  private static final int DEFENSE_EXTENSION = 8;

  /** Futility pruning: the lead, for each move of depth, that is taken as good enough. */
  private static final int FUTILITY = 80;

  /** Razoring: the lag, for each move of depth and one more, at which only threats are tried. */
  private static final int RAZORING = 300;

  /** Late move pruning: the moves that are tried, for each move of depth and one more. */
  private static final int WIDTH = 4;

  /** The gap in urgency that is still tried, for each move of depth and two more. */
  private static final int GAP = 150;

  /** Where all moves so far lose, the rest are tried if there are no more than this in all. */
  private static final int MOST_DEFENSES = 64;

  /** A turn is played to its end before a position is judged, unless it gets this long. */
  private static final int LONGEST_TURN = 12;

  /** The attacking turns that a look for a chain of threats gets at the horizon. */
  private static final int CHAIN_EFFORT = 16;

  private static final int MOST_DOUBLINGS = 12;

  /** The depth past the horizon at which even a forced line is judged. */
  private static final int DEEPEST_EXTENSION = 3 * PLY;

  private static final int NOISE_MASK = 15;

  private final @Nullable ThreatChains chains;
  private final boolean longTurns;
  private final int maxPly;
  private final long noise;
  private final IntList blocks = new IntList();

  /** For each ply, the sixteenths of their usual depth that its moves use up. */
  private final int[] depthShares = new int[Scores.MAX_PLY + 1];

  /** The horizon holds only where threats are seen. Any noise but 0 makes games vary. */
  EstimatingSearch(SearchContext context, @Nullable ScaledEvaluator own, int horizon, long noise) {
    super(context, true, own);
    maxPly = threats == null ? Scores.MAX_PLY : horizon;
    this.noise = noise;
    depthShares[0] = FULL_SHARE;
    longTurns = threats != null && context.known().turnLength() > 1;
    boolean listable = path.fillsSets() && context.known().turnLength() <= ForcingTurns.LONGEST;
    chains = threats != null && listable ? new ThreatChains(path, threats, context, maxPly) : null;
  }

  @Override
  long salt(int depth) {
    return SplitMix.hash((path.isExact() ? 0 : 1) + (appraisal.givesOdds() ? 0 : 2));
  }

  @Override
  int shortcut(int depth, int alpha, int beta, long entry, MoveQueue queue) {
    int win = threats == null ? 0 : threats.movesToWin();
    if (win > 0) {
      return path.winIn(win);
    } else if (path.repeats()) {
      return Scores.DRAW;
    } else if (path.ply() + 2 > maxPly || (depth < -DEEPEST_EXTENSION && path.movesInTurn() == 0)) {
      return estimate();
    } else if (isForced(queue) || (path.movesInTurn() > 0 && path.movesInTurn() < LONGEST_TURN)) {
      return GO_ON;
    }
    if (threats == null || chains == null || longTurns) {
      return judge(depth, alpha, beta, entry, false);
    } else if (threats.findFork(path.side(), queue.only())) {
      return path.winIn(3);
    }
    boolean threatened = threats.findFork(1 - path.side(), queue.only());
    if (threatened) {
      // Against a fork only its three cells help, and threats of one's own.
      threats.addThreatMakers(path.side(), queue.only());
      depthShares[path.ply()] = DEFENDING_SHARE;
    }
    return judge(depth, alpha, beta, entry, threatened);
  }

  /** The score of a quiet position that needs no search of its moves, or else {@code GO_ON}. */
  private int judge(int depth, int alpha, int beta, long entry, boolean threatened) {
    boolean prunable =
        beta == alpha + 1 && !GamePath.isWon(Math.abs(beta)) && appraisal.givesOdds();
    boolean leaf = depth <= (threatened ? -DEFENSE_EXTENSION : 0) && appraisal.mayJudge();
    int estimate = leaf || prunable ? TranspositionTable.improve(entry, estimate()) : 0;
    leaf |= prunable && isClearCut(estimate - beta, depth, threatened);
    boolean looks = leaf ? estimate < beta : isNew(entry, depth);
    int chain = looks ? chainOfThreats(leaf ? 0 : depth) : NO_WIN;
    return chain != NO_WIN ? chain : leaf ? estimate : GO_ON;
  }

  /** A position that has been searched as deep before has had its look for a chain. */
  private static boolean isNew(long entry, int depth) {
    return entry == TranspositionTable.MISSING
        || TranspositionTable.depth(entry) / PLY < depth / PLY;
  }

  /** The first move of a win on this turn, or {@code NO_MOVE}. */
  int winningMove() {
    return threats != null && threats.movesToWin() > 0 ? threats.winningMove() : NO_MOVE;
  }

  /** The blocks that are needed, or else a fork to make, or else the ways to stop one. */
  IntList pressingMoves() {
    IntList moves = new IntList();
    if (threats != null) {
      threats.addBlocks(moves);
      if (moves.isEmpty() && chains != null && !longTurns) {
        boolean forks = threats.findFork(path.side(), moves);
        moves.truncate(forks ? 1 : threats.findFork(1 - path.side(), moves) ? 3 : 0);
      }
    }
    return moves;
  }

  /** Tells the queue of the blocks, if the other side is about to win. */
  boolean isForced(MoveQueue queue) {
    blocks.clear();
    if (threats != null) {
      threats.addBlocks(path.fillsSets() ? queue.only() : blocks);
    }
    if (!blocks.isEmpty()) {
      queue.press(blocks.get(0));
    }
    depthShares[path.ply()] = queue.only().isEmpty() ? FULL_SHARE : 0;
    return !queue.only().isEmpty() || !blocks.isEmpty();
  }

  /**
   * The score of a win by threats, which goes into the table with its first move, or {@code
   * NO_WIN}. It looks the harder, the more depth is left.
   */
  int chainOfThreats(int depth) {
    int doublings = Math.min(MOST_DOUBLINGS, Math.max(0, depth) / PLY);
    int score = chains == null ? NO_WIN : chains.win(CHAIN_EFFORT << doublings);
    if (chains != null && score != NO_WIN) {
      long key = path.key() ^ salt(depth);
      int move = chains.firstMove();
      context.table().store(key, 0, Scores.MAX_PLY * PLY, score, 0, Scores.INFINITE, move);
    }
    return score;
  }

  private int estimate() {
    int blur = noise == 0 ? 0 : (int) SplitMix.hash(path.key() ^ noise) & NOISE_MASK;
    return appraisal.estimate() + blur;
  }

  /** Whether an estimate is too far above or below a bound for a search to bring it across. */
  private static boolean isClearCut(int lead, int depth, boolean threatened) {
    return (!threatened && lead >= scaled(FUTILITY, depth, 0))
        || -lead > scaled(RAZORING, depth, 1);
  }

  @Override
  boolean isEnough(int depth, MoveQueue queue, int best) {
    if (GamePath.isLost(best)) {
      return queue.rank() >= MoveQueue.SORTED && queue.size() > MOST_DEFENSES;
    }
    return appraisal.hasPolicy()
        && depthShares[path.ply()] > 0
        && (queue.rank() >= WIDTH * (PLY + Math.max(appraisal.mayJudge() ? -PLY : 0, depth)) / PLY
            || queue.gap() > scaled(GAP, depth, 2));
  }

  @Override
  int cost(int mover, int surprise) {
    int usual = (path.movesInTurn() == 0 ? PER_TURN : 0) + PER_SURPRISE * surprise / 100;
    return usual * depthShares[path.ply() - 1] / FULL_SHARE;
  }

  private static int scaled(int perMove, int depth, int moreMoves) {
    return perMove * (Math.max(0, depth) + moreMoves * PLY) / PLY;
  }
}
