package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Principal variation search, which looks deep along likely moves and barely at the rest: see
 * {@link Pruning}. Moves are skipped only once one is known not to lose, so a win or a loss that it
 * reports is proved. Not thread-safe.
 */
public final class SelectiveSearch {
  private static final int MAX_DEPTH = 60;

  private static final int ASPIRATION_WINDOW = 40;
  private static final int NOISE_MASK = 15;
  private static final int UNSETTLED = Integer.MIN_VALUE;

  /** For a position that is surely lost, but has too many cells to prove it. */
  private static final int ALL_BUT_LOST = -Scores.MAX_ESTIMATE;

  /** Once so many moves have lost, a short win against a pass may spare most of the others. */
  private static final int LOSSES_BEFORE_ZONE = 2;

  private static final int FEW_THREATS = 2;
  private static final int MANY_THREATS = 8;
  private static final int STEPS_FOR_ZONE = 600;

  /** Without a zone, a loss is proved by trying every cell, if there are no more than this. */
  private static final int MOST_CELLS_TO_TRY = 400;

  private final Position position;
  private final Workspace workspace;
  private final Pruning pruning;
  private final long noise;
  private final MoveLists lists;
  private final TranspositionTable table;
  private final FirstLooks looks;
  private Meter meter;
  private VcfSearch vcf;
  private @Nullable ThreatSearch threats;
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
    looks = workspace.looks();
    lists = new MoveLists(position, workspace.listBytes(), false);
    vcf = new VcfSearch(position, workspace, meter);
  }

  public Position position() {
    return position;
  }

  /** The search by threats on the same position. */
  public ThreatSearch threats() {
    threats = threats == null ? new ThreatSearch(position, workspace, meter) : threats;
    return threats;
  }

  /**
   * Searches the likely moves so many moves deep, and if they all lose, the others that might not.
   *
   * @return whether it got to the end
   */
  public boolean deepen(RootMoves moves, int plies, Meter next) {
    resume(next);
    aspire(moves.throughLikely(), plies * Pruning.PLY);
    if (!stopped && widen(moves)) {
      aspire(moves.throughLikely(), plies * Pruning.PLY);
    }
    return !stopped;
  }

  /** Proves again a win that the table has lost, as far as the meter lasts. */
  void findWin(Meter next) {
    resume(next);
    int score = Scores.DRAW;
    for (int plies = 1; plies <= MAX_DEPTH && !stopped && !Scores.isWin(score); plies++) {
      score = search(plies * Pruning.PLY, -Scores.INFINITE, Scores.INFINITE);
    }
  }

  private void resume(Meter next) {
    meter = next;
    vcf = new VcfSearch(position, workspace, next);
    stopped = false;
  }

  /** Makes more moves likely if none is left that is not refuted, and says whether it did. */
  private boolean widen(RootMoves moves) {
    boolean anyLikely = false;
    List<RootMove> others = new ArrayList<>();
    for (RootMove move : moves) {
      if (move.isLikely() && !move.isRefuted()) {
        return false;
      }
      anyLikely |= move.isLikely();
      if (!move.isRefuted()) {
        others.add(move);
      }
    }
    if (others.isEmpty()) {
      return false;
    }
    if (!anyLikely) {
      others.subList(0, Math.min(others.size(), LikelyMoves.MAX_LIKELY)).forEach(this::makeLikely);
      return true;
    }
    Optional<RelevanceZone> zone = zoneOfPass(MANY_THREATS);
    if (zone.isEmpty() && position.emptyCount() > MOST_CELLS_TO_TRY) {
      return false;
    }
    for (RootMove move : others) {
      if (zone.isEmpty() || zone.get().cells().get(position.grid().indexOf(move.cell()))) {
        makeLikely(move);
      } else {
        move.proveAtMost(-zone.get().win());
      }
    }
    return true;
  }

  private Optional<RelevanceZone> zoneOfPass(int threatCount) {
    return threats().zoneOfPass(threatCount, meter.atMost(STEPS_FOR_ZONE));
  }

  private void makeLikely(RootMove move) {
    move.setUrgency(position.urgency(position.grid().indexOf(move.cell())));
  }

  /** Tries a narrow window around the last score first, and widens it until the score is inside. */
  private void aspire(RootMoves moves, int depth) {
    int score = moves.first().score();
    boolean narrow = depth > 4 * Pruning.PLY && Math.abs(score) < Scores.MAX_ESTIMATE - 1;
    int alpha = narrow ? score - ASPIRATION_WINDOW : -Scores.INFINITE;
    int beta = narrow ? score + ASPIRATION_WINDOW : Scores.INFINITE;
    for (int margin = 2 * ASPIRATION_WINDOW; ; margin *= 2) {
      int found = searchRoot(moves, depth, alpha, beta);
      if (stopped || found == -Scores.INFINITE || (found > alpha && found < beta)) {
        return;
      }
      boolean giveUp = Scores.isDecided(found) || margin > Scores.MAX_ESTIMATE / 8;
      alpha = found > alpha ? alpha : giveUp ? -Scores.INFINITE : found - margin;
      beta = found < beta ? beta : giveUp ? Scores.INFINITE : found + margin;
    }
  }

  private int searchRoot(RootMoves moves, int depth, int alpha, int beta) {
    boolean lost = moves.promoteBest().isRefuted();
    int mostUrgent = Integer.MIN_VALUE;
    for (RootMove move : moves) {
      mostUrgent = lost || !move.isRefuted() ? Math.max(mostUrgent, move.urgency()) : mostUrgent;
    }
    return moves.searchInTurn(alpha, beta, new RootPass(depth, alpha, beta, mostUrgent));
  }

  /** One pass over the root's moves, at one depth and within one window. */
  private final class RootPass implements RootMoves.Scorer {
    private final int depth;
    private final int alpha;
    private final int beta;
    private final int topUrgency;

    RootPass(int depth, int alpha, int beta, int topUrgency) {
      this.depth = depth;
      this.alpha = alpha;
      this.beta = beta;
      this.topUrgency = topUrgency;
    }

    @Override
    public int score(RootMove move, int tried, int best) {
      int gap = topUrgency - move.urgency();
      if (!move.isLikely() || (!Scores.isLoss(best) && pruning.isPrunedAtRoot(depth, tried, gap))) {
        return RootMoves.SKIPPED;
      }
      int floor = Math.max(alpha, best);
      int reduction = pruning.rootReduction(depth, tried, gap);
      int cell = position.grid().indexOf(move.cell());
      int found = scoreOf(cell, depth - Pruning.PLY, reduction, tried == 0, floor, beta);
      if (stopped) {
        return RootMoves.STOPPED;
      }
      move.proveWinOrLoss(found, floor, beta);
      return found;
    }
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
    return searchFreePosition(depth, alpha, beta);
  }

  /** Looks at a position with no forced move just as closely as it takes to settle it. */
  private int searchFreePosition(int depth, int alpha, int beta) {
    long key = position.key();
    long entry = table.find(key);
    int look = looks.get(key);
    int score = settle(entry, look, position.ply(), depth, alpha, beta);
    if (score == UNSETTLED && look == FirstLooks.ABSENT) {
      look = FirstLooks.of(estimate(), Tactics.isThreatened(position));
      look |= position.threats().hasFourThatBuilds(position.side()) ? 0 : FirstLooks.NO_CHAIN;
      looks.put(key, look);
      score = settle(entry, look, position.ply(), depth, alpha, beta);
    }
    if (score == UNSETTLED && (look & FirstLooks.NO_CHAIN) == 0) {
      score = settle(entry, look | FirstLooks.NO_CHAIN, position.ply(), depth, alpha, beta);
      int chain = winByFours();
      if (chain == VcfSearch.NO_WIN) {
        looks.put(key, meter.hasRunOut() ? look : look | FirstLooks.NO_CHAIN);
      } else if (score != UNSETTLED || chain >= beta) {
        return chain;
      }
    }
    return score == UNSETTLED
        ? searchMoves(depth, alpha, beta, TranspositionTable.move(entry))
        : score;
  }

  /** The score that the tables give a position, unless it is worth a closer look. */
  private int settle(long entry, int look, int ply, int depth, int alpha, int beta) {
    boolean principal = beta > alpha + 1;
    if (!principal && TranspositionTable.settles(entry, ply, Math.max(depth, 0), alpha, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    if (look == FirstLooks.ABSENT) {
      return UNSETTLED;
    }
    int estimate = TranspositionTable.improve(entry, FirstLooks.estimate(look));
    boolean threatened = FirstLooks.isThreatened(look);
    boolean pastHorizon = pruning.isPastHorizon(depth, threatened);
    boolean goodEnough =
        pastHorizon
            ? estimate >= beta
            : !principal && !threatened && pruning.isFutile(estimate, beta, depth);
    boolean leaf = pastHorizon || (!principal && pruning.isRazored(estimate, alpha, depth));
    return goodEnough || (leaf && (look & FirstLooks.NO_CHAIN) != 0) ? estimate : UNSETTLED;
  }

  private int winByFours() {
    int chain = vcf.quick();
    if (chain != VcfSearch.NO_WIN) {
      table.storeWin(position.key(), position.ply(), chain, vcf.firstMove());
    }
    return chain;
  }

  private int searchMoves(int depth, int alpha, int beta, int tableMove) {
    MoveList moves = lists.current();
    meter.trySpend(moves.generateFromTop(tableMove, workspace.topMoves()));
    boolean threatened = Tactics.isThreatened(position);
    boolean principal = beta > alpha + 1;
    int best = -Scores.INFINITE;
    int bestMove = Tactics.NO_CELL;
    int topUrgency = Integer.MIN_VALUE;
    for (int rank = 0; best < beta && !stopped && moves.hasNext(); rank++) {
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
        bestMove = found > alpha || Scores.isLoss(found) ? move : tableMove;
      }
      boolean losing = Scores.isLoss(best) && best < beta;
      if (losing && (rank + 1 == LOSSES_BEFORE_ZONE || !moves.hasNext())) {
        best = listLastHopes(moves, best);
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
  private int listLastHopes(MoveList moves, int best) {
    if (moves.isComplete() || stopped) {
      return best;
    }
    boolean onlyFar = !moves.hasNext();
    Optional<RelevanceZone> zone = zoneOfPass(onlyFar ? MANY_THREATS : FEW_THREATS);
    if (zone.isEmpty() && (!onlyFar || position.emptyCount() > MOST_CELLS_TO_TRY)) {
      return onlyFar ? ALL_BUT_LOST : best;
    }
    BitSet cells = zone.isPresent() ? zone.get().cells() : position.grid().span();
    meter.trySpend(
        moves.generateAmong(
            cells, Tactics.NO_CELL, cell -> !(onlyFar && position.isNearPlay(cell))));
    return zone.isPresent() ? Math.max(best, -zone.get().win()) : best;
  }

  /** Most moves have been tried in an earlier round, and need not be played again. */
  private int scoreOf(int move, int depth, int reduction, boolean first, int alpha, int beta) {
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
    return settle(table.find(key), looks.get(key), position.ply() + 1, depth, -alpha - 1, -alpha);
  }

  /** A later move is first given the cheapest chance to show that it beats alpha. */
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
