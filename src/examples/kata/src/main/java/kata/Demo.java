package kata;

import io.github.gridgames.Budget;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.io.IOException;

/** The library's bots and solver know nothing of this project's rules and shape, yet play them. */
public final class Demo {
  private Demo() {}

  public static void main(String[] args) throws IOException {
    Budget eachMove = Budget.ofSteps(20_000);
    Square square = new Square();
    playOut(new Game(square), new Minimax(square, eachMove), new WinOrBlock(square));
    playOut(new Game(new Flip()), new Minimax(new Flip(), eachMove), TrainedBot.load(eachMove));

    MinesweeperGame mines = new MinesweeperGame(Cylinder.of(6, 12), 14, new NoGuessPlacer(1));
    System.out.println(new MineSolver().playOut(mines) + "\n" + mines);
  }

  private static void playOut(Game game, MoveStrategy x, MoveStrategy o) {
    while (!game.isOver()) {
      game.play(game.turn(), game.turn() == Mark.X ? x : o);
    }
    System.out.println(game);
  }
}
