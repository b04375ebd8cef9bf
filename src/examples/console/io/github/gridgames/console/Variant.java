package io.github.gridgames.console;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;

/** The games of k in a row, with the size and the line that they have unless told otherwise. */
enum Variant {
  TIC_TAC_TOE(3, 3, 5),
  GOMOKU(15, 15, 5),
  RENJU(15, 15, 5),
  CONNECT_FOUR(6, 7, 4);

  private final Options.Size usualSize;
  private final int longestLine;

  Variant(int rows, int cols, int longestLine) {
    usualSize = new Options.Size(rows, cols);
    this.longestLine = longestLine;
  }

  Game newGame(Options options) {
    Options.Size size = options.size().orElse(usualSize);
    Board board = new Board(size.rows(), size.cols());
    WinStrategy rules = this == RENJU ? new Renju() : line(options, board);
    rules = this == CONNECT_FOUR ? new Gravity(rules) : rules;
    return new Game(board, options.has("misere") ? new Misere(rules) : rules);
  }

  private WinStrategy line(Options options, Board board) {
    int k = options.number("k").orElse(Math.min(longestLine, Math.max(board.rows(), board.cols())));
    return options.has("exact") ? new ExactlyKInARow(k) : new KInARow(k);
  }

  static boolean hasGravity(WinStrategy rules) {
    return rules instanceof Gravity || rules instanceof Misere misere && hasGravity(misere.rules());
  }
}
