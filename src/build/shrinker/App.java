import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.json.JsonSamples;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.Map;

/** An app without Jackson, which uses both games, their brains, their saves and their maps. */
public final class App {
  private App() {}

  public static void main(String[] args) {
    play(new Game(new Board(15), new KInARow(5)));
    play(new Game(new Board(15), new Renju()));
    play(new Game(new Board(6, 7), new Gravity(new KInARow(4))));
    play(new Game(new Board(4), new Misere(new KInARow(3))));
    sweep();
    JsonSamples.all().values().stream()
        .map(JsonSamples.Sample::plain)
        .filter(Map.class::isInstance)
        .forEach(System.out::println);
  }

  private static void play(Game game) {
    Minimax bot = new Minimax(game.rules(), Budget.ofSteps(5_000));
    for (int move = 0; move < 6 && !game.isOver(); move++) {
      game.play(game.turn(), bot);
    }
    String saved = GameNotation.write(game);
    System.out.println(saved + GameNotation.read(saved).state().toMap());
  }

  private static void sweep() {
    MinePlacer placer = new NoGuessPlacer(1);
    MinesweeperGame game = new MinesweeperGame(Difficulty.INTERMEDIATE, placer);
    game.reveal(new Cell(8, 8));
    String saved = MinesweeperNotation.write(game);
    MineSolver solver = new MineSolver();
    System.out.println(saved + solver.hint(game.view()));
    System.out.println(solver.playOut(MinesweeperNotation.read(saved)));
    System.out.println(MinesweeperNotation.toCode(game.layout().orElseThrow()));
  }
}
