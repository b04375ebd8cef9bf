package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Minesweeper views to measure on. */
final class Views {
  private static final Pattern HEADER =
      Pattern.compile("position (\\S+) rows=(\\d+) .*mines=(\\d+)");

  private Views() {}

  /**
   * Blocks of a line {@code position NAME rows=R cols=C mines=M} and a diagram; other lines are
   * skipped.
   */
  static Map<String, PlayerView> read(Path file) throws IOException {
    Map<String, PlayerView> views = new LinkedHashMap<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      Matcher header = HEADER.matcher(lines.get(i));
      if (header.matches()) {
        String diagram =
            String.join("\n", lines.subList(i + 1, i + 1 + Integer.parseInt(header.group(2))));
        views.put(header.group(1), PlayerView.parse(diagram, Integer.parseInt(header.group(3))));
      }
    }
    return views;
  }

  /** Expert views in which a guess is due. */
  static Map<String, PlayerView> fromPlay(int count) {
    Map<String, PlayerView> views = new LinkedHashMap<>();
    MineSolver solver = new MineSolver();
    for (long seed = 0; views.size() < count; seed++) {
      MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed));
      game.reveal(solver.choose(game.view()));
      while (!game.isOver()) {
        Set<Cell> safe = solver.odds(game.view()).safeCells();
        if (safe.isEmpty()) {
          views.put("view-" + views.size(), game.view());
          safe = Set.of(solver.choose(game.view()));
        }
        safe.stream().takeWhile(cell -> !game.isOver()).forEach(game::reveal);
      }
    }
    return views;
  }

  /** A 100x100 board, two fifths mines, whose safe cells are open where the test says so. */
  static PlayerView opened(Predicate<Cell> open) {
    Grid grid = Grid.rectangle(100, 100);
    Random random = new Random(1);
    Set<Cell> clues = grid.cells().stream().filter(open).collect(Collectors.toSet());
    Set<Cell> mines =
        grid.cells().stream()
            .filter(cell -> !clues.contains(cell) && random.nextInt(5) < 2)
            .collect(Collectors.toSet());
    MinesweeperGame game = new MinesweeperGame(new Layout(grid, mines));
    clues.forEach(game::reveal);
    return game.view();
  }
}
