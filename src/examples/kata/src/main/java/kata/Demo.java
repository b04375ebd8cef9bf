package kata;

import io.github.gridgames.Budget;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;

/** The library's bots and solver know nothing of this project's rule and shape, yet play both. */
public final class Demo {
  private Demo() {}

  public static void main(String[] args) {
    Game game = new Game(new Square());
    MoveStrategy x = new Minimax(game.rules(), Budget.ofSteps(20_000));
    MoveStrategy o = new WinOrBlock(game.rules());
    while (!game.isOver()) {
      game.play(game.turn(), game.turn() == Mark.X ? x : o);
    }
    System.out.println(game);

    MinesweeperGame mines = new MinesweeperGame(Cylinder.of(6, 12), 14, new NoGuessPlacer(1));
    System.out.println(new MineSolver().playOut(mines) + "\n" + mines);
  }
}
