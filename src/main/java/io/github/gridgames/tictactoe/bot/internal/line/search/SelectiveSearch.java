package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Principal variation search, which looks deep along likely moves and barely at the rest: see
 * {@link Pruning}. Moves are skipped only once one is known not to lose, so a win or a loss that it
 * reports is proved. Not thread-safe.
 */
public final class SelectiveSearch {
  private static final int MAX_DEPTH = 60;

  private static final int NOISE_MASK = 15;
  private static final int UNSETTLED = Integer.MIN_VALUE;

  /** For a position that is surely lost, but has too many cells to prove it. */
  private static final int ALL_BUT_LOST = -Scores.MAX_ESTIMATE;

  /** Once so many moves have lost, a relevance zone may refute most of the others at once. */
  private static final int LOSSES_BEFORE_ZONE = 2;

  private static final int FEW_THREATS = 2;
  private static final int MANY_THREATS = 8;
  private static final int STEPS_FOR_ZONE = 600;

  private static final int MOST_CELLS_TO_TRY = 400;

  private final Position position;
  private final Workspace workspace;
  private final Pruning pruning;
  private final long noise;
  private final MoveLists lists;
  private final TranspositionTable table;
  private final EvaluationCache cache;
  private final MoveHistory history;
  private final CorrectionHistory corrections;
  private final ThreatSearch threats;
  private Meter meter;
  private boolean stopped;

  /** Any noise but 0 blurs the estimates a little, so that games vary. */
  public SelectiveSearch(
      Position position, Workspace workspace, Pruning pruning, long noise, Meter meter) {
    this.position = position;
    this.workspace = workspace;
    this.pruning = pruning;
    this.noise = noise;
    this.meter = meter;
    table = workspace.table();
    cache = workspace.cache;
    history = new MoveHistory(pruning);
    corrections = new CorrectionHistory(pruning);
    lists = new MoveLists(position, workspace.listBytes, false);
    threats = new ThreatSearch(position, workspace, meter);
  }

  public Position position() {
    return position;
  }

  /** The search by threats on the same position. */
  public ThreatSearch threats() {
    return threats;
  }

  /**
   * Searches the likely moves so many moves deep, and if they all lose, the others that might not.
   *
   * @return whether it got to the end
   */
  public boolean deepen(RootMoves moves, int plies, Meter next) {
    meter = next;
    stopped = false;
    new SelectiveRoot(this, pruning, plies * Pruning.PLY).search(moves);
    return !stopped;
  }

  /** Proves again a win that the table has lost, as far as the meter lasts. */
  void findWin(Meter next) {
    meter = next;
    stopped = false;
    int score = Scores.DRAW;
    for (int plies = 1; plies <= MAX_DEPTH && !stopped && !Scores.isWin(score); plies++) {
      score = search(plies * Pruning.PLY, -Scores.INFINITE, Scores.INFINITE);
    }
  }

  boolean isStopped() {
    return stopped;
  }

  /** Where the near moves all lose, the cells that must be tried too, unless they are too many. */
  Optional<RelevanceZone> lastHopes() {
    Optional<RelevanceZone> zone = threats.zoneOfPass(MANY_THREATS, meter.atMost(STEPS_FOR_ZONE));
    if (zone.isEmpty()
        && (position.emptyCount() <= MOST_CELLS_TO_TRY || position.rule().gravity())) {
      zone = Optional.of(new RelevanceZone(position, 0, false));
      zone.get().cells.set(position.grid().first(), position.grid().last() + 1);
    }
    return zone;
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
    if (alpha >= Tactics.ceiling(position)) {
      return alpha;
    }
    return searchUnforced(depth, alpha, beta);
  }

  /**
   * For a position with no forced move. It tries the tables, the estimate, a chain of fours and the
   * moves, in that order, until one gives a score.
   */
  private int searchUnforced(int depth, int alpha, int beta) {
    long key = position.key();
    long entry = table.find(key);
    int cached = cache.get(key);
    int score = settle(entry, cached, Tactics.NO_CELL, depth, alpha, beta);
    if (score == UNSETTLED && cached == EvaluationCache.ABSENT) {
      cached = EvaluationCache.of(estimate(), Tactics.isThreatened(position));
      cached |=
          position.threats().hasFourThatBuilds(position.side()) ? 0 : EvaluationCache.NO_CHAIN;
      cache.put(key, cached);
      score = settle(entry, cached, Tactics.NO_CELL, depth, alpha, beta);
    }
    if (score == UNSETTLED && (cached & EvaluationCache.NO_CHAIN) == 0) {
      score = settle(entry, cached | EvaluationCache.NO_CHAIN, Tactics.NO_CELL, depth, alpha, beta);
      int chain = new VcfSearch(position, workspace, meter).quick();
      if (chain == VcfSearch.NO_WIN) {
        cache.put(key, meter.hasRunOut() ? cached : cached | EvaluationCache.NO_CHAIN);
      } else if (score != UNSETTLED || chain >= beta) {
        return chain;
      }
    }
    return score == UNSETTLED
        ? expand(entry, EvaluationCache.estimate(cached), depth, alpha, beta)
        : score;
  }

  /**
   * The score that the tables give a position, or {@link #UNSETTLED} if it must be searched.
   *
   * @param unplayed the move that leads to it, or no cell if it is on the board
   */
  private int settle(long entry, int cached, int unplayed, int depth, int alpha, int beta) {
    int ply = position.ply() + (unplayed == Tactics.NO_CELL ? 0 : 1);
    boolean principal = beta > alpha + 1;
    if (!principal && TranspositionTable.settles(entry, ply, Math.max(depth, 0), alpha, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    if (cached == EvaluationCache.ABSENT) {
      return UNSETTLED;
    }
    int move = unplayed == Tactics.NO_CELL ? lastMove() : unplayed;
    int estimate =
        TranspositionTable.improve(
            entry, corrections.correct(EvaluationCache.estimate(cached), move, ply));
    boolean threatened = EvaluationCache.isThreatened(cached);
    boolean pastHorizon = pruning.isPastHorizon(depth, threatened);
    boolean goodEnough =
        pastHorizon
            ? estimate >= beta
            : !principal && pruning.isFutile(estimate, beta, depth, threatened);
    boolean leaf = pastHorizon || (!principal && pruning.isRazored(estimate, alpha, depth));
    return goodEnough || (leaf && (cached & EvaluationCache.NO_CHAIN) != 0) ? estimate : UNSETTLED;
  }

  private int lastMove() {
    return position.ply() == 0 ? Position.PASS : position.move(position.ply() - 1);
  }

  /** Searches a position's moves, and learns how far its estimate was off. */
  private int expand(long entry, int estimate, int depth, int alpha, int beta) {
    int lead = Pruning.leadOf(TranspositionTable.improve(entry, estimate), alpha, beta);
    int score = searchMoves(depth, alpha, beta, TranspositionTable.move(entry), lead);
    if (depth > 0 && !stopped) {
      int least = score > alpha ? score - estimate : -Scores.INFINITE;
      int most = score < beta ? score - estimate : Scores.INFINITE;
      corrections.note(lastMove(), position.ply(), depth, least, most);
    }
    return score;
  }

  private int searchMoves(int depth, int alpha, int beta, int tableMove, int lead) {
    MoveList moves = lists.current();
    meter.trySpend(moves.generateFromTop(tableMove, workspace.topMoves, history));
    boolean threatened = Tactics.isThreatened(position);
    boolean principal = beta > alpha + 1;
    int shared =
        pruning.sharedCost(
            principal, tableMove == Tactics.NO_CELL, lead, workspace.topMoves.certainty());
    int best = -Scores.INFINITE;
    int bestMove = Tactics.NO_CELL;
    int topUrgency = Integer.MIN_VALUE;
    for (int rank = 0; best < beta && !stopped && moves.hasNext(); rank++) {
      int move = moves.next();
      topUrgency = Math.max(topUrgency, moves.urgency());
      int urgencyGap = topUrgency - moves.urgency();
      if (!Scores.isLoss(best) && pruning.isLateMovePruned(depth, rank, urgencyGap, lead)) {
        break;
      }
      int cost = pruning.cost(position.threat(move, position.side()), threatened, rank, shared);
      int reduction = pruning.lateMoveReduction(depth, rank, urgencyGap, principal);
      int found = scoreOf(move, depth - cost, reduction, rank == 0, Math.max(alpha, best), beta);
      if (found > best) {
        best = found;
        bestMove = found > alpha || Scores.isLoss(found) ? move : tableMove;
      }
      if (best >= beta) {
        history.noteCutoff(moves, position.ply(), depth);
      } else if (Scores.isLoss(best) && (rank + 1 == LOSSES_BEFORE_ZONE || !moves.hasNext())) {
        best = listRemainingDefenses(moves, best);
      }
    }
    if (!stopped) {
      table.store(position.key(), position.ply(), Math.max(0, depth), best, alpha, beta, bestMove);
    }
    return best;
  }

  /**
   * Where all moves so far lose, swaps the list for one that can prove the loss: the zone of a
   * pass, or once the near moves are through, the far ones. Returns the best score of the others.
   */
  private int listRemainingDefenses(MoveList moves, int best) {
    if (moves.isComplete() || stopped) {
      return best;
    }
    boolean onlyFar = !moves.hasNext();
    Optional<RelevanceZone> zone =
        onlyFar ? lastHopes() : threats.zoneOfPass(FEW_THREATS, meter.atMost(STEPS_FOR_ZONE));
    if (zone.isEmpty()) {
      return onlyFar ? ALL_BUT_LOST : best;
    }
    if (onlyFar) {
      IntStream.of(position.listNearPlay(new IntList()).toArray()).forEach(zone.get().cells::clear);
    }
    meter.trySpend(moves.generateAmong(zone.get().cells, Tactics.NO_CELL));
    return Math.max(best, -zone.get().win);
  }

  /** A move's score. It is played only if the tables do not have that from an earlier round. */
  int scoreOf(int move, int depth, int reduction, boolean first, int alpha, int beta) {
    if (!meter.trySpend(1) || lists.areFull()) {
      stopped = true;
      return Scores.DRAW;
    }
    if (!first || beta == alpha + 1) {
      int known = settleUnplayed(move, first ? depth : depth - reduction, alpha);
      if (known != UNSETTLED && (first || -known <= alpha)) {
        return -known;
      }
    }
    return scoreByPlaying(move, depth, reduction, first, alpha, beta);
  }

  /** As {@link #settle}, for the position after a move and a null window above alpha. */
  private int settleUnplayed(int move, int depth, int alpha) {
    long key = position.keyAfter(move);
    return settle(table.find(key), cache.get(key), move, depth, -alpha - 1, -alpha);
  }

  /** A later move gets a reduced null-window search, and a full one only if it beats alpha. */
  private int scoreByPlaying(
      int move, int depth, int reduction, boolean first, int alpha, int beta) {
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
