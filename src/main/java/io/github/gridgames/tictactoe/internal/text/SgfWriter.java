package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;

/** Writes a game as one SGF tree, as docs/formats.md describes it. */
public final class SgfWriter {
  private static final int MOVES_A_LINE = 12;

  private SgfWriter() {}

  public static String write(GameRecord game) {
    Board start = game.start();
    if (Math.max(start.rows(), start.cols()) > SgfPoints.MAX_SIDE) {
      String size = start.rows() + "x" + start.cols();
      throw new IllegalArgumentException(
          "SGF holds boards of up to " + SgfPoints.MAX_SIDE + " cells a side, not " + size);
    }
    StringBuilder out = new StringBuilder("(;GM[4]FF[4]SZ[").append(start.cols());
    out.append(start.rows() == start.cols() ? "" : ":" + start.rows()).append(']');
    Result.of(game.state())
        .ifPresent(result -> out.append("RE[").append(valueOf(result)).append(']'));
    for (Mark mark : Mark.values()) {
      List<Cell> stones = start.cellsOf(mark);
      out.append(stones.isEmpty() ? "" : "A" + colorOf(mark));
      stones.forEach(cell -> out.append('[').append(SgfPoints.nameOf(cell)).append(']'));
    }
    Mark player = game.first();
    if (!game.startsEmpty() || player != Mark.X) {
      out.append("PL[").append(colorOf(player)).append(']');
    }
    for (int i = 0; i < game.moves().size(); i++, player = player.opponent()) {
      out.append(i % MOVES_A_LINE == 0 ? "\n;" : ";").append(colorOf(player));
      out.append('[').append(SgfPoints.nameOf(game.moves().get(i))).append(']');
    }
    return out.append(")\n").toString();
  }

  private static String valueOf(Result result) {
    Mark winner = result.winner();
    if (winner == null) {
      return "0";
    }
    return colorOf(winner)
        + switch (result.ending()) {
          case RESIGNATION -> "+R";
          case TIME -> "+T";
          case PLAYED_OUT, AGREEMENT -> "+";
        };
  }

  private static String colorOf(Mark mark) {
    return mark == Mark.X ? "B" : "W";
  }
}
