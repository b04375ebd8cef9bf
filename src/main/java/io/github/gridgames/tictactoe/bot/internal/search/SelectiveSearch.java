package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.position.Threats;

/**
 * Principal variation search with iterative deepening, which looks deep along likely moves and
 * barely at the rest: see {@link Pruning}. Moves are skipped only once one is known not to lose, so
 * with {@code everyCell} set a win or a loss that it reports is proved. Not thread-safe.
 */
public final class SelectiveSearch {
  private static final int MAX_DEPTH = 60;

  /** Iterations to go on after a decision, in case a faster win or a slower loss turns up. */
  private static final int ITERATIONS_AFTER_PROOF = 4;

  private static final int ASPIRATION_WINDOW = 40;
  private static final int NOISE_MASK = 15;

  private final Position position;
  private final Pruning pruning;
  private final Meter meter;
  private final boolean everyCell;
  private final long noise;
  private final MoveLists lists;
  private final VcfSearch vcf;
  private final TranspositionTable table = new TranspositionTable();
  private int[] rootMoves = {};
  private int score;
  private boolean stopped;

  /** Any noise but 0 blurs the estimates a little, so that games vary. */
  public SelectiveSearch(
      Position position, Pruning pruning, Meter meter, boolean everyCell, long noise) {
    this.position = position;
    this.pruning = pruning;
    this.meter = meter;
    this.everyCell = everyCell;
    this.noise = noise;
    lists = new MoveLists(position);
    vcf = new VcfSearch(position, meter);
  }

  /** The best of the given moves that the budget finds; the likeliest should come first. */
  public int bestOf(int[] moves) {
    rootMoves = moves.clone();
    int lastDepth = MAX_DEPTH;
    for (int depth = 1; depth <= lastDepth && !stopped; depth++) {
      deepen(depth * Pruning.PLY);
      lastDepth =
          Scores.isDecided(score) ? Math.min(lastDepth, depth + ITERATIONS_AFTER_PROOF) : MAX_DEPTH;
    }
    return rootMoves[0];
  }

  /** That of the best move, as far as it was searched. */
  public int score() {
    return score;
  }

  /** Tries a narrow window around the last score first, and widens it until the score is inside. */
  private void deepen(int depth) {
    boolean narrow = depth > 4 * Pruning.PLY && !Scores.isDecided(score);
    int alpha = narrow ? score - ASPIRATION_WINDOW : -Scores.INFINITE;
    int beta = narrow ? score + ASPIRATION_WINDOW : Scores.INFINITE;
    for (int margin = 2 * ASPIRATION_WINDOW; ; margin *= 2) {
      int found = searchRoot(depth, alpha, beta);
      if (stopped) {
        return;
      }
      if (found > alpha && found < beta) {
        score = found;
        return;
      }
      boolean giveUp = Scores.isDecided(found) || margin > Scores.MAX_ESTIMATE / 8;
      alpha = found > alpha ? alpha : giveUp ? -Scores.INFINITE : found - margin;
      beta = found < beta ? beta : giveUp ? Scores.INFINITE : found + margin;
    }
  }

  /** Keeps the best move at the front, so that it stands whenever the search is stopped. */
  private int searchRoot(int depth, int alpha, int beta) {
    int best = -Scores.INFINITE;
    for (int rank = 0; rank < rootMoves.length && best < beta; rank++) {
      int move = rootMoves[rank];
      int reduction = pruning.rootReduction(depth, rank);
      int found =
          scoreOf(move, depth - Pruning.PLY, reduction, rank == 0, Math.max(alpha, best), beta);
      if (stopped) {
        break;
      }
      // Even below the window, a move that may survive is better than one that surely loses.
      if (found > best && (found > alpha || (Scores.isLoss(best) && !Scores.isLoss(found)))) {
        System.arraycopy(rootMoves, 0, rootMoves, 1, rank);
        rootMoves[0] = move;
      }
      best = Math.max(best, found);
    }
    return best;
  }

  private int search(int depth, int alpha, int beta) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return verdict;
    }
    if (position.ply() + 2 >= Scores.MAX_PLY) {
      return estimate();
    }
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      return scoreOf(block, depth, 0, true, alpha, beta);
    }
    if (alpha >= Scores.winAt(position.ply() + 5)) {
      return alpha;
    }
    return searchFreePosition(depth, alpha, beta);
  }

  /** Decides whether a position with no forced move is worth searching at all. */
  private int searchFreePosition(int depth, int alpha, int beta) {
    boolean principal = beta > alpha + 1;
    int estimate = estimate();
    boolean threatened = Tactics.isThreatened(position);
    boolean pastHorizon = pruning.isPastHorizon(depth, threatened);
    if (pastHorizon
        ? estimate >= beta
        : !principal && !threatened && pruning.isFutile(estimate, beta, depth)) {
      return estimate;
    }
    long entry = table.find(position.key());
    if (!principal && TranspositionTable.settles(entry, Math.max(depth, 0), alpha, beta)) {
      return TranspositionTable.score(entry);
    }
    boolean leaf = pastHorizon || (!principal && pruning.isRazored(estimate, alpha, depth));
    int chain = leaf || entry == TranspositionTable.MISSING ? winByFours() : VcfSearch.NO_WIN;
    if (chain != VcfSearch.NO_WIN && (leaf || chain >= beta)) {
      return chain;
    }
    return leaf ? estimate : searchMoves(depth, alpha, beta, TranspositionTable.move(entry));
  }

  /** A win is kept as a bound that holds at any depth. */
  private int winByFours() {
    int chain = vcf.quick();
    if (chain != VcfSearch.NO_WIN) {
      table.store(
          position.key(), MAX_DEPTH * Pruning.PLY, chain, chain - 1, chain, Tactics.NO_CELL);
    }
    return chain;
  }

  private int searchMoves(int depth, int alpha, int beta, int tableMove) {
    MoveList moves = lists.current();
    meter.trySpend(moves.generate(tableMove, everyCell));
    boolean threatened = Tactics.isThreatened(position);
    boolean principal = beta > alpha + 1;
    int best = -Scores.INFINITE;
    int bestMove = Tactics.NO_CELL;
    int topUrgency = Integer.MIN_VALUE;
    for (int rank = 0; moves.hasNext() && best < beta && !stopped; rank++) {
      int move = moves.next();
      topUrgency = Math.max(topUrgency, moves.urgency());
      int urgencyGap = topUrgency - moves.urgency();
      if (!Scores.isLoss(best) && pruning.isLateMovePruned(depth, rank, urgencyGap)) {
        break;
      }
      boolean four = position.threat(move, position.side()) >= Threats.FOUR;
      int cost = pruning.cost(four, threatened, tableMove == Tactics.NO_CELL);
      int reduction = pruning.lateMoveReduction(depth, rank, urgencyGap, principal);
      int found = scoreOf(move, depth - cost, reduction, rank == 0, Math.max(alpha, best), beta);
      if (found > best) {
        best = found;
        bestMove = found > alpha ? move : tableMove;
      }
    }
    if (!stopped) {
      table.store(position.key(), Math.max(0, depth), best, alpha, beta, bestMove);
    }
    return best;
  }

  /** A later move is first given the cheapest chance to show that it beats alpha. */
  private int scoreOf(int move, int depth, int reduction, boolean first, int alpha, int beta) {
    if (!meter.trySpend(1)) {
      stopped = true;
      return Scores.DRAW;
    }
    position.play(move);
    int found = first ? alpha + 1 : -search(depth - reduction, -alpha - 1, -alpha);
    if (found > alpha && !first && reduction > 0 && depth > 0) {
      found = -search(depth, -alpha - 1, -alpha);
    }
    if (found > alpha && (first || found < beta)) {
      found = -search(depth, -beta, -alpha);
    }
    position.undo();
    return found;
  }

  private int estimate() {
    int blur = noise == 0 ? 0 : (int) SplitMix.hash(position.key() ^ noise) & NOISE_MASK;
    return position.estimate() + blur;
  }
}
