package io.github.gridgames.tictactoe.bot.internal.ownrules;

import static io.github.gridgames.tictactoe.bot.internal.ownrules.SetGame.NO_CELL;
import static io.github.gridgames.tictactoe.bot.internal.ownrules.SetPruning.MAX_WIDTH;
import static io.github.gridgames.tictactoe.bot.internal.ownrules.SetPruning.PLY;
import static io.github.gridgames.tictactoe.bot.internal.ownrules.ThreatChains.NO_WIN;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.ownrules.SetGame.Fork;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Principal variation search over a {@link SetGame}, deep along urgent moves and shallow along the
 * rest: see {@link SetPruning}. It skips moves, so even its wins are only opinions. Not
 * thread-safe.
 */
final class SetSearch {
  private static final int MAX_DEPTH = 30 * PLY;
  private static final int NOISE_MASK = 15;

  private final SetGame game;
  private final ThreatChains chains;
  private final TranspositionTable table;
  private final long noise;

  /** Any noise but 0 blurs the estimates a little, so that games vary. */
  SetSearch(SetGame game, long tableBytes, long noise) {
    this.game = game;
    this.noise = noise;
    chains = new ThreatChains(game);
    table = new TranspositionTable(tableBytes);
  }

  /** Puts the best move that the budget finds first, and returns its score. */
  int rank(RootMoves moves) {
    moves.sortBy(SetMoves.urgencyOnBoard(game));
    int score = estimate();
    for (int depth = PLY;
        depth <= MAX_DEPTH && !game.isSpent() && !Scores.isDecided(score);
        depth += PLY) {
      int best = searchRoot(moves, depth);
      // A pass that was cut short may not have reached the move that saves the game.
      boolean unfinished = best == -Scores.INFINITE || (game.isSpent() && Scores.isLoss(best));
      score = unfinished ? score : best;
    }
    return score;
  }

  /** Keeps the best move at the front, so that it stands whenever the search is stopped. */
  private int searchRoot(RootMoves moves, int depth) {
    int best = -Scores.INFINITE;
    for (int rank = 0, tried = 0;
        rank < moves.size() && (tried < MAX_WIDTH || Scores.isLoss(best)) && !game.isSpent();
        rank++) {
      int cell = game.cellOf(moves.get(rank));
      if (cell != NO_CELL && !moves.isRefuted(rank)) {
        int score = scoreOf(cell, depth - PLY, tried++, 0, best, Scores.INFINITE);
        if (score > best && !game.isSpent()) {
          best = score;
          moves.prefer(rank);
        }
      }
    }
    return best;
  }

  private int search(int depth, int alpha, int beta) {
    if (game.canWinNow()) {
      return Scores.winAt(game.ply() + 1);
    }
    if (!game.canGoOn()) {
      return estimate();
    }
    int block = game.neededBlock();
    if (block != NO_CELL) {
      return game.allows(block)
          ? scoreOf(block, depth, 0, 0, alpha, beta)
          : -Scores.winAt(game.ply() + 2);
    }
    return game.fork(game.side()).exists()
        ? Scores.winAt(game.ply() + 3)
        : searchFreePosition(depth, alpha, beta);
  }

  /** Decides whether a position with no forced move is worth searching at all. */
  private int searchFreePosition(int depth, int alpha, int beta) {
    long entry = table.find(game.key());
    if (TranspositionTable.settles(entry, game.ply(), Math.max(0, depth), alpha, beta)) {
      return TranspositionTable.score(entry, game.ply());
    }
    Fork threat = game.fork(1 - game.side());
    int estimate = estimate();
    boolean prunable = beta == alpha + 1 && !Scores.isDecided(beta);
    boolean leaf =
        SetPruning.isPastHorizon(depth, threat.exists())
            || (prunable && SetPruning.isClearCut(estimate - beta, depth, threat.exists()));
    if (leaf && estimate >= beta) {
      return estimate;
    }
    int win = leaf || entry == TranspositionTable.MISSING ? chains.win() : NO_WIN;
    if (win != NO_WIN) {
      table.store(game.key(), game.ply(), MAX_DEPTH, win, alpha, beta, NO_CELL);
      return win;
    }
    return leaf
        ? estimate
        : searchMoves(threat, TranspositionTable.move(entry), depth, alpha, beta);
  }

  private int searchMoves(Fork threat, int tableMove, int depth, int alpha, int beta) {
    SetMoves moves = new SetMoves(game, threat, tableMove);
    int depthLeft = depth - SetPruning.cost(threat.exists());
    int best = -Scores.INFINITE;
    int bestMove = NO_CELL;
    for (int rank = 0; rank < MAX_WIDTH && best < beta; rank++) {
      int move = moves.next();
      if (move == NO_CELL
          || (!Scores.isLoss(best) && SetPruning.isTooLate(depth, rank, moves.gap()))) {
        break;
      }
      int floor = Math.max(alpha, best);
      int score = scoreOf(move, depthLeft, rank, moves.gap(), floor, beta);
      bestMove = score > floor ? move : bestMove;
      best = Math.max(best, score);
    }
    best = best == -Scores.INFINITE ? Scores.DRAW : best;
    table.store(game.key(), game.ply(), Math.max(0, depth), best, alpha, beta, bestMove);
    return best;
  }

  /** A later move is first given the cheapest chance to show that it beats alpha. */
  private int scoreOf(int cell, int depth, int rank, int gap, int alpha, int beta) {
    game.play(cell);
    boolean first = rank == 0;
    int score =
        first ? alpha + 1 : -search(depth - SetPruning.reduction(rank, gap), -alpha - 1, -alpha);
    if (score > alpha && !first && depth > 0) {
      score = -search(depth, -alpha - 1, -alpha);
    }
    if (score > alpha && (first || score < beta)) {
      score = -search(depth, -beta, -alpha);
    }
    game.undo();
    return score;
  }

  private int estimate() {
    int blur = noise == 0 ? 0 : (int) SplitMix.hash(game.key() ^ noise) & NOISE_MASK;
    return game.position().estimate(game.side()) + blur;
  }
}
