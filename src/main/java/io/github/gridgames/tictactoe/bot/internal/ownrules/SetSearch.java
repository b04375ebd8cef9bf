package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.Zobrist;
import io.github.gridgames.tictactoe.bot.internal.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.search.TranspositionTable;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A selective alpha-beta search that is steered by {@link WinningSets}. The sets say where to look;
 * whether a move is allowed, and whether it wins, is always asked of the rules. It skips moves, so
 * even its wins are only opinions. Not thread-safe.
 */
final class SetSearch {
  private static final int MAX_DEPTH = 30;
  private static final int MAX_PLY = 60;
  private static final int ROOT_WIDTH = 20;

  /** The moves tried in a position: this many, and one more for each move of depth. */
  private static final int LEAST_WIDTH = 4;

  /** Late move reduction: moves after so many are first searched a move less deep. */
  private static final int UNREDUCED = 2;

  /** How far past the horizon a double threat is still answered, and forcing moves still tried. */
  private static final int DEFENSE_EXTENSION = 2;

  private static final int FORCING_EXTENSION = 8;
  private static final int CELLS_PER_STEP = 64;
  private static final int CELL_BITS = 16;
  private static final int NO_CELL = -1;

  private final MeteredRules rules;
  private final Region region;
  private final SetPosition position;
  private final TranspositionTable table;
  private final int rootSide;
  private final Board[] boards = new Board[MAX_PLY + 2];
  private final long[] keys = new long[MAX_PLY + 2];
  private final long[] ranking;

  SetSearch(MeteredRules rules, WinningSets sets, Board board, Mark turn, long tableBytes) {
    this.rules = rules;
    region = sets.region();
    position = new SetPosition(sets, board);
    table = new TranspositionTable(tableBytes);
    rootSide = Position.sideOf(turn);
    ranking = new long[region.size()];
    boards[0] = board;
  }

  static int stepsPerPosition(Region region) {
    return 1 + region.size() / CELLS_PER_STEP;
  }

  /** How much the side to move wants a cell of the board; -1 outside the region. */
  int urgency(int move) {
    return localOf(move) < 0 ? -1 : position.urgency(rootSide, localOf(move));
  }

  /** Whether a move would leave two sets that each lack one mark. */
  boolean makesDoubleThreat(int move) {
    return localOf(move) >= 0 && position.setsLacking(2, rootSide, localOf(move)) > 1;
  }

  /** Puts the best move that the budget finds first, and returns its score. */
  int rank(RootMoves moves) {
    moves.sortBy(this::urgency);
    int score = position.estimate(rootSide);
    for (int depth = 1;
        depth <= MAX_DEPTH && !rules.isSpent() && !Scores.isDecided(score);
        depth++) {
      int best = -Scores.INFINITE;
      for (int rank = 0, tried = 0; rank < moves.size() && tried < ROOT_WIDTH; rank++) {
        int cell = localOf(moves.get(rank));
        if (cell >= 0 && !moves.isRefuted(rank)) {
          int found = scoreOf(cell, 0, depth, tried++, best, Scores.INFINITE);
          if (found > best && !rules.isSpent()) {
            best = found;
            score = found;
            moves.prefer(rank);
          }
        }
      }
    }
    return score;
  }

  private int search(int ply, int depth, int alpha, int beta) {
    int side = sideAt(ply);
    if (completion(ply, side) != NO_CELL) {
      return Scores.winAt(ply + 1);
    }
    if (ply >= MAX_PLY) {
      return position.estimate(side);
    }
    int block = completion(ply, 1 - side);
    if (block != NO_CELL && allows(ply, block, side)) {
      return scoreOf(block, ply, depth + 1, 0, alpha, beta);
    }
    long entry = table.find(keys[ply]);
    if (TranspositionTable.settles(entry, ply, Math.max(0, depth), alpha, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    boolean threatened = hasDoubleThreat(1 - side);
    if (depth > (threatened ? -DEFENSE_EXTENSION : 0)) {
      IntPredicate answers =
          cell -> position.setsLacking(2, 0, cell) + position.setsLacking(2, 1, cell) > 0;
      int[] moves =
          likeliest(
              ply, threatened ? answers : cell -> true, LEAST_WIDTH + Math.max(0, depth), entry);
      if (moves.length > 0) {
        return searchMoves(moves, ply, depth, -Scores.INFINITE, alpha, beta);
      }
    }
    int estimate = position.estimate(side);
    if (estimate >= beta || depth <= -FORCING_EXTENSION) {
      return estimate;
    }
    int[] forcing = likeliest(ply, cell -> isForcing(cell, side), LEAST_WIDTH, entry);
    return searchMoves(forcing, ply, Math.min(depth, -DEFENSE_EXTENSION), estimate, alpha, beta);
  }

  private int searchMoves(int[] moves, int ply, int depth, int floor, int alpha, int beta) {
    int best = floor;
    int bestMove = NO_CELL;
    for (int rank = 0; rank < moves.length && best < beta && !rules.isSpent(); rank++) {
      int score = scoreOf(moves[rank], ply, depth, rank, Math.max(alpha, best), beta);
      bestMove = score > best ? moves[rank] : bestMove;
      best = Math.max(best, score);
    }
    table.store(keys[ply], ply, Math.max(0, depth), best, alpha, beta, bestMove);
    return best;
  }

  private int scoreOf(int cell, int ply, int depth, int rank, int alpha, int beta) {
    if (!rules.meter().trySpend(stepsPerPosition(region))) {
      return Scores.DRAW;
    }
    int side = sideAt(ply);
    boards[ply + 1] = boards[ply].place(region.cellAt(cell), markOf(side));
    keys[ply + 1] = keys[ply] ^ Zobrist.ofMove(cell, side);
    position.toggle(cell, side);
    int reduction = rank >= UNREDUCED && depth > 2 ? 1 : 0;
    int score = rank == 0 ? alpha + 1 : -search(ply + 1, depth - 1 - reduction, -alpha - 1, -alpha);
    if (score > alpha && (rank == 0 || reduction > 0 || score < beta)) {
      score = -search(ply + 1, depth - 1, -beta, -alpha);
    }
    position.toggle(cell, side);
    return score;
  }

  /** A cell in which the rules say that a side wins now, among those that fill one of its sets. */
  private int completion(int ply, int side) {
    for (int cell = 0; position.hasNearlyFullSet(side) && cell < region.size(); cell++) {
      if (position.isEmpty(cell)
          && position.setsLacking(1, side, cell) > 0
          && allows(ply, cell, side)) {
        Cell move = region.cellAt(cell);
        if (rules
            .winnerAfter(boards[ply].place(move, markOf(side)), move)
            .equals(Optional.of(markOf(side)))) {
          return cell;
        }
      }
    }
    return NO_CELL;
  }

  private boolean hasDoubleThreat(int side) {
    for (int cell = 0; cell < region.size(); cell++) {
      if (position.setsLacking(2, side, cell) > 1 && position.isEmpty(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a move makes a threat that must be blocked, and something more. */
  private boolean isForcing(int cell, int side) {
    int threats = position.setsLacking(2, side, cell);
    return threats > 1 || (threats == 1 && position.setsLacking(3, side, cell) > 1);
  }

  /** The most urgent allowed moves among the wanted, after the table's own. */
  private int[] likeliest(int ply, IntPredicate wanted, int width, long entry) {
    int side = sideAt(ply);
    int tableMove = TranspositionTable.move(entry);
    int count = 0;
    for (int cell = 0; cell < region.size(); cell++) {
      if (position.isEmpty(cell) && wanted.test(cell)) {
        long urgency = cell == tableMove ? Integer.MAX_VALUE : position.urgency(side, cell);
        ranking[count++] = (urgency << CELL_BITS) | cell;
      }
    }
    IntList moves = new IntList(width);
    while (count > 0 && moves.size() < width) {
      int best = 0;
      for (int i = 1; i < count; i++) {
        best = ranking[i] > ranking[best] ? i : best;
      }
      int cell = (int) ranking[best] & ((1 << CELL_BITS) - 1);
      ranking[best] = ranking[--count];
      if (allows(ply, cell, side)) {
        moves.add(cell);
      }
    }
    return moves.toArray();
  }

  private boolean allows(int ply, int cell, int side) {
    return rules.allows(boards[ply], region.cellAt(cell), markOf(side));
  }

  private int localOf(int move) {
    return region.indexOf(move / region.boardCols(), move % region.boardCols());
  }

  private int sideAt(int ply) {
    return (rootSide + ply) % 2;
  }

  private static Mark markOf(int side) {
    return side == Position.X ? Mark.X : Mark.O;
  }
}
