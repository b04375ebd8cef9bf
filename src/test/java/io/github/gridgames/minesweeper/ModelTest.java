package io.github.gridgames.minesweeper;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The real game beside its slow twin, on every kind of grid. */
@PropertyDefaults(tries = 400)
class ModelTest {
  @Seeded
  void anyCommandsGiveWhatTheSlowGameGives(@ForAll("layouts") Layout layout, @ForAll long seed) {
    Random random = new Random(seed);
    int lives = 1 + random.nextInt(3);
    MinesweeperGame game = new MinesweeperGame(layout).withLives(lives);
    Deque<SlowGame> history = new ArrayDeque<>(List.of(SlowGame.of(layout, lives)));
    List<Cell> cells = layout.grid().cells();
    for (int i = 0; i < 30; i++) {
      SlowGame before = history.peek();
      Cell cell = cells.get(random.nextInt(cells.size()));
      int action = game.isOver() ? 0 : random.nextInt(8);
      if (action == 0) {
        assertThat(game.undo()).isEqualTo(history.size() > 1);
        if (history.size() > 1) {
          history.pop();
        }
      } else {
        SlowGame after = play(game, before, action, cell);
        if (!after.equals(before)) {
          history.push(after);
        }
      }
      assertSame(game, history.peek());
      assertThat(game.canUndo()).isEqualTo(history.size() > 1);
    }
    SlowGame last = history.peek();
    Statistics figures = game.statistics();
    assertThat(figures.clicks()).isEqualTo(history.size() - 1);
    if (game.isOver()) {
      int free = history.getLast().solvedThreeBv();
      assertThat(figures.threeBV()).isEqualTo(layout.threeBV() - free);
      assertThat(figures.solvedThreeBV()).isEqualTo(last.solvedThreeBv() - free);
    } else {
      Set<Set<Cell>> parts = last.openParts();
      int free = layout.start().filter(last::beginsAnOpenPart).isPresent() ? 1 : 0;
      assertThat(figures.threeBV()).isEqualTo(parts.size() - free);
      assertThat(figures.solvedThreeBV())
          .isEqualTo(parts.stream().filter(last.open()::containsAll).count() - free);
    }
  }

  private static SlowGame play(MinesweeperGame game, SlowGame model, int action, Cell cell) {
    if (action <= 2) {
      game.toggleFlag(cell);
      return model.toggleFlag(cell);
    }
    List<Cell> targets = action <= 4 ? List.of(cell) : model.chordTargets(cell);
    List<Cell> opened = action <= 4 ? game.reveal(cell) : game.chord(cell);
    Map<Cell, Integer> distances = model.distances(targets);
    distances.keySet().removeAll(model.layout().mines());
    assertThat(opened).containsExactlyInAnyOrderElementsOf(distances.keySet());
    assertThat(opened.stream().map(distances::get).toList()).as("breadth first").isSorted();
    return model.reveal(targets);
  }

  private static void assertSame(MinesweeperGame game, SlowGame model) {
    List<Cell> cells = model.layout().grid().cells();
    List<Tile> expected = cells.stream().map(model::tile).toList();
    PlayerView view = game.view();
    assertThat(game).hasState(model.state());
    assertThat(view.state()).isEqualTo(model.state());
    assertThat(cells.stream().map(game::tile).toList()).isEqualTo(expected);
    assertThat(cells.stream().map(view::tile).toList()).isEqualTo(expected);
    int hit = model.exploded().size();
    assertThat(game.lives()).isEqualTo(Math.max(0, model.lives() - hit));
    int survived = model.state() == MinesweeperState.LOST ? model.lives() - 1 : hit;
    int remaining = model.layout().mines().size() - model.flags().size() - survived;
    assertThat(game.remainingFlags())
        .isEqualTo(model.state() == MinesweeperState.WON ? 0 : remaining);
    assertThat(game.layout()).contains(model.layout());
  }

  @Seeded
  void threeBvIsTheClicksOfAPlayerWhoTakesOpeningsFirst(@ForAll("layouts") Layout layout) {
    SlowGame model = new SlowGame(layout, 1, Set.of(), Set.of());
    List<Cell> safe =
        layout.grid().cells().stream()
            .filter(cell -> !layout.mines().contains(cell))
            .sorted(Comparator.comparingInt(model::number))
            .toList();
    int clicks = 0;
    for (Cell cell : safe) {
      assertThat(layout.adjacentMines(cell)).isEqualTo(model.number(cell));
      clicks += model.open().contains(cell) ? 0 : 1;
      model = model.reveal(List.of(cell));
    }
    assertThat(layout.threeBV()).isEqualTo(clicks);
    assertThat(layout.openings()).isEqualTo(model.openings().size());
    assertThat(layout.islands()).isEqualTo(model.islands().size());
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
