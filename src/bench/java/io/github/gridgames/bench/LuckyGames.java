package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.minesweeper.solver.MineOdds;
import io.github.gridgames.minesweeper.solver.MineSolver;
import java.util.List;
import java.util.Random;

/**
 * Expert games with a {@link LuckyPlacer}. The player is sound and no more: it opens every cell
 * that is proved safe, and otherwise any cell at all that could be.
 */
final class LuckyGames {
  private static final MineSolver SOLVER = new MineSolver(Budget.ofSteps(100_000_000));

  private final Timings rescues = new Timings();
  private final Timings otherReveals = new Timings();

  private LuckyGames() {}

  static void run(int games) {
    LuckyGames played = new LuckyGames();
    int won = 0;
    for (int seed = 0; seed < games; seed++) {
      won += played.play(seed) == MinesweeperState.WON ? 1 : 0;
    }
    System.out.println("won " + won + " of " + games);
    System.out.println("reveals that moved the mines, " + played.rescues);
    System.out.println("other reveals, " + played.otherReveals);
  }

  private MinesweeperState play(long seed) {
    Random random = new Random(seed);
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new LuckyPlacer(seed));
    List<Cell> cells = game.view().grid().cells();
    game.reveal(cells.get(random.nextInt(cells.size())));
    while (!game.isOver()) {
      MineOdds odds = SOLVER.odds(game.view());
      if (odds.safeCells().isEmpty()) {
        List<Cell> guesses =
            cells.stream().filter(c -> odds.probability(c) > 0 && odds.probability(c) < 1).toList();
        reveal(game, guesses.get(random.nextInt(guesses.size())));
      }
      odds.safeCells().forEach(cell -> reveal(game, cell));
    }
    return game.state();
  }

  private void reveal(MinesweeperGame game, Cell cell) {
    boolean mined = game.layout().orElseThrow().mines().contains(cell);
    // An earlier flood may have opened it.
    if (game.tile(cell).kind() == Tile.Kind.HIDDEN) {
      (mined ? rescues : otherReveals).time(() -> game.reveal(cell));
    }
  }
}
