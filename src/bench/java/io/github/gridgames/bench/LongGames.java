package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import java.util.Random;

/** Long games to measure on. */
final class LongGames {
  private LongGames() {}

  /** Gomoku with so many random moves, none of which ends it. */
  static Game ticTacToe(int size, int moves) {
    Game game = new Game(new Board(size), new KInARow(5));
    Random random = new Random(1);
    while (game.state().board().emptyCells().size() > size * size - moves) {
      Cell cell = new Cell(random.nextInt(size), random.nextInt(size));
      if (game.board().markAt(cell).isEmpty() && !(game.play(cell) instanceof InProgress)) {
        game.undo();
      }
    }
    return game;
  }

  /** A won game, in which every mine has a flag of its own. */
  static MinesweeperGame minesweeper(int side, int mines) {
    MinesweeperGame game =
        new MinesweeperGame(new Difficulty(side, side, mines), new RandomPlacer(1));
    game.reveal(new Cell(0, 0));
    Layout layout = game.layout().orElseThrow();
    layout.mines().forEach(game::toggleFlag);
    layout.grid().cells().stream().takeWhile(cell -> !game.isOver()).forEach(game::reveal);
    return game;
  }
}
