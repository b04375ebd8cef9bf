package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import java.util.Arrays;

/**
 * The cells that a search by verdicts considers, as indexes in row-major order, likeliest first.
 *
 * @param moves the wanted legal moves at the root
 * @param cells the empty cells that are tried below the root
 * @param everyCell whether those are all the empty cells
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Choices(RootMoves moves, int[] cells, boolean everyCell) {
  /** Lists moves up to the limit. One is listed whatever it costs, so there must be one. */
  static Choices of(MeteredRules rules, boolean misere, Request request, int limit) {
    Board board = request.board();
    int[] order =
        misere
            ? CellOrder.quietestFirst(board, request.turn())
            : CellOrder.busiestFirst(board, request.turn());
    IntList moves = new IntList();
    int seen = 0;
    while (seen < order.length
        && (moves.isEmpty() || (moves.size() < limit && rules.meter().trySpendSlowly(0)))) {
      Cell cell = rules.cellAt(order[seen]);
      if (!request.excluded().contains(cell) && rules.allows(board, cell, request.turn())) {
        moves.add(order[seen]);
      }
      seen++;
    }
    boolean all = seen == order.length;
    return new Choices(new RootMoves(moves.toArray(), all), Arrays.copyOf(order, seen), all);
  }
}
