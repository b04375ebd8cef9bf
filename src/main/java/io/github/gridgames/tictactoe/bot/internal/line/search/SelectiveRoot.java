package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One round of a {@link SelectiveSearch} at the root: which moves it tries, in which windows. */
final class SelectiveRoot implements RootMoves.Scorer {
  private final SelectiveSearch search;
  private final Position position;
  private final Pruning pruning;
  private final int depth;

  // Of the present pass over the moves.
  private int alpha;
  private int beta;
  private int topUrgency;

  SelectiveRoot(SelectiveSearch search, Pruning pruning, int depth) {
    this.search = search;
    this.pruning = pruning;
    this.depth = depth;
    position = search.position();
  }

  void search(RootMoves moves) {
    searchWithAspiration(moves.throughLikely());
    if (!search.isStopped() && widen(moves)) {
      searchWithAspiration(moves.throughLikely());
    }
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
    Optional<RelevanceZone> zone = search.lastHopes();
    if (zone.isEmpty()) {
      return false;
    }
    for (RootMove move : others) {
      if (zone.get().cells.get(position.grid().indexOf(move.cell()))) {
        makeLikely(move);
      } else {
        move.proveAtMost(-zone.get().win);
      }
    }
    return true;
  }

  private void makeLikely(RootMove move) {
    move.setUrgency(position.urgency(position.grid().indexOf(move.cell())));
  }

  /** Tries a narrow window around the last score first, and widens it until the score is inside. */
  private void searchWithAspiration(RootMoves moves) {
    int score = moves.first().score();
    boolean narrow = depth > 4 * Pruning.PLY && Math.abs(score) < Scores.MAX_ESTIMATE - 1;
    int window = Math.max(1, pruning.get(Margin.ASPIRATION));
    alpha = narrow ? score - window : -Scores.INFINITE;
    beta = narrow ? score + window : Scores.INFINITE;
    for (int margin = 2 * window; ; margin *= 2) {
      int found = searchOnce(moves);
      if (search.isStopped() || found == -Scores.INFINITE || (found > alpha && found < beta)) {
        return;
      }
      boolean giveUp = Scores.isDecided(found) || margin > Scores.MAX_ESTIMATE / 8;
      alpha = found > alpha ? alpha : giveUp ? -Scores.INFINITE : found - margin;
      beta = found < beta ? beta : giveUp ? Scores.INFINITE : found + margin;
    }
  }

  private int searchOnce(RootMoves moves) {
    boolean lost = moves.promoteBest().isRefuted();
    topUrgency = Integer.MIN_VALUE;
    for (RootMove move : moves) {
      topUrgency = lost || !move.isRefuted() ? Math.max(topUrgency, move.urgency()) : topUrgency;
    }
    return moves.searchInTurn(alpha, beta, this);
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
    int found = search.scoreOf(cell, depth - Pruning.PLY, reduction, tried == 0, floor, beta);
    if (search.isStopped()) {
      return RootMoves.STOPPED;
    }
    move.proveWinOrLoss(found, floor, beta);
    return found;
  }
}
