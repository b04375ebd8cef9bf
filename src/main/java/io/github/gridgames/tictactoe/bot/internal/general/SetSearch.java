package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.SetGame.NO_CELL;
import static io.github.gridgames.tictactoe.bot.internal.general.SetPruning.MAX_WIDTH;
import static io.github.gridgames.tictactoe.bot.internal.general.SetPruning.PLY;
import static io.github.gridgames.tictactoe.bot.internal.general.ThreatChains.NO_WIN;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.SetGame.Fork;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Principal variation search over a {@link SetGame}, deep along urgent moves and shallow along the
 * rest: see {@link SetPruning}. It skips moves, so even its wins are only opinions. Not
 * thread-safe.
 */
final class SetSearch implements Chooser {
  private static final int MAX_ROUND = 30;
  private static final int MAX_DEPTH = MAX_ROUND * PLY;
  private static final int NOISE_MASK = 15;

  private final MeteredRules rules;
  private final SetGame game;
  private final ThreatChains chains;
  private final TranspositionTable table;
  private final long noise;

  /** For one position. Any noise but 0 blurs the estimates a little, so that games vary. */
  SetSearch(MeteredRules rules, SetGame game, TranspositionTable table, long noise) {
    this.rules = rules;
    this.game = game;
    this.table = table;
    this.noise = noise;
    chains = new ThreatChains(game);
    table.newSearch();
  }

  @Override
  public IntUnaryOperator urgencies(RootMoves moves) {
    return SetMoves.urgencyOnBoard(game);
  }

  @Override
  public int deepen(RootMoves moves, int round, long steps, TurnCheck guard) {
    int depth = Math.min(round, MAX_ROUND) * PLY - PLY;
    int score =
        moves.searchInTurn(
            -Scores.INFINITE,
            Scores.INFINITE,
            (move, tried, best) -> {
              int cell = game.cellOf(rules.indexOf(move.cell()));
              if (cell == NO_CELL || (tried >= MAX_WIDTH && !Scores.isLoss(best))) {
                return RootMoves.SKIPPED;
              }
              int found = scoreOf(cell, depth, tried, 0, best, Scores.INFINITE);
              found = found > best && !guard.holds(move) ? move.atMost() : found;
              return game.isSpent() ? RootMoves.STOPPED : found;
            });
    moves.first().setLine(lineFrom(moves.state(), moves.first().cell()));
    return score != RootMoves.STOPPED && Scores.isDecided(score) ? score : Scores.DRAW;
  }

  /** The table's moves, as far as a real game follows them. */
  private List<Cell> lineFrom(InProgress root, Cell first) {
    List<Cell> line = new ArrayList<>(List.of(first));
    GameState state = root;
    int cell = game.cellOf(rules.indexOf(first));
    while (cell != NO_CELL && game.canGoOn() && state instanceof InProgress before) {
      state = rules.play(before, game.moveOf(cell));
      if (!(state instanceof InProgress on)) {
        break;
      }
      game.play(cell);
      int block = game.neededBlock();
      cell = block == NO_CELL ? TranspositionTable.move(table.find(game.key())) : block;
      if (cell == NO_CELL || !rules.allows(on, game.moveOf(cell))) {
        break;
      }
      line.add(rules.cellAt(game.moveOf(cell)));
    }
    while (game.ply() > 0) {
      game.undo();
    }
    return line;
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
