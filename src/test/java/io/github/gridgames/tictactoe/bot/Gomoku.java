package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/** Positions on 15x15 for tests. */
public final class Gomoku {
  public static final WinStrategy RULES = new KInARow(5);

  /** Neither side has a clear lead in these. */
  public static final List<String> EVEN_OPENINGS =
      List.of(
          "k2 m2 i1 j6",
          "n13 k13 k11",
          "i2 i7 l2 i3",
          "d5 f7 e10 f10 d7",
          "l13 j10 k9 j9 j11",
          "c10 g12 g11");

  private Gomoku() {}

  /** X and O take turns, whatever lines they make. */
  public static Board board(String moves) {
    Board board = new Board(15);
    Mark mark = Mark.X;
    for (Cell move : GameNotation.readMoves(moves, board)) {
      board = board.place(move, mark);
      mark = mark.opponent();
    }
    return board;
  }

  public static Cell cell(String name) {
    return GameNotation.readMoves(name, new Board(15)).get(0);
  }

  public static Game playOut(Game game, MoveStrategy x, MoveStrategy o) {
    while (!game.isOver()) {
      game.play(game.turn(), game.turn() == Mark.X ? x : o);
    }
    return game;
  }

  /** The games that the first bot wins, of two with the colors swapped. */
  public static int winsOfTwo(
      Board start, WinStrategy rules, MoveStrategy first, MoveStrategy second) {
    boolean asX =
        playOut(new Game(start, rules), first, second).winner().equals(Optional.of(Mark.X));
    boolean asO =
        playOut(new Game(start, rules), second, first).winner().equals(Optional.of(Mark.O));
    return (asX ? 1 : 0) + (asO ? 1 : 0);
  }
}
