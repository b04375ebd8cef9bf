package io.github.gridgames.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Views as a backend makes and sends them. */
class PlayerViewTest {
  @Seeded
  void aViewIsMadeAgainFromTilesThatShowItsState(@ForAll("games") MinesweeperGame game) {
    PlayerView view = game.view();
    Grid sameGrid =
        Grid.of(
                view.grid().rows(),
                view.grid().cols(),
                cell -> view.grid().contains(cell) ? view.grid().neighbors(cell) : List.of())
            .where(view.grid()::contains);
    PlayerView copy = PlayerView.of(sameGrid, view.mineCount(), game::tile);
    // With every mine hit and no flag, a loss looks like a game with a life to spare.
    Assume.that(
        view.state() != MinesweeperState.LOST
            || view.grid().cells().stream()
                .map(cell -> view.tile(cell).kind())
                .anyMatch(Set.of(Tile.Kind.MINE, Tile.Kind.WRONG_FLAG)::contains));
    assertThat(copy).isEqualTo(view).hasSameHashCodeAs(view);
    assertThat(copy.toMap()).isEqualTo(view.toMap());
  }

  @Seeded
  void theChangesAreTheTilesThatDiffer(@ForAll("games") MinesweeperGame game) {
    PlayerView later = game.view();
    game.undo();
    Map<Cell, Tile> expected = new LinkedHashMap<>();
    later.grid().cells().stream()
        .filter(cell -> !later.tile(cell).equals(game.tile(cell)))
        .forEach(cell -> expected.put(cell, later.tile(cell)));
    Map<Cell, Tile> changes = later.changesSince(game.view());
    assertThat(List.copyOf(changes.entrySet())).isEqualTo(List.copyOf(expected.entrySet()));
    assertThat(later.grid().cells())
        .allMatch(cell -> Objects.equals(changes.get(cell), expected.get(cell)))
        .allMatch(cell -> changes.containsKey(cell) == expected.containsKey(cell));
  }

  @Test
  void badArgumentsAreRefused() {
    Grid grid = Grid.rectangle(1, 2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.parse("..", 1).changesSince(PlayerView.parse("./.", 1)))
        .withMessageContaining("rectangle 2x1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.of(grid, 1, cell -> new Tile(Tile.Kind.OPEN, 65_535)))
        .withMessageContaining("(0,0) shows 65535");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.of(grid, 2, cell -> new Tile(Tile.Kind.HIDDEN, 0)));
    assertThatIllegalStateException().isThrownBy(() -> PlayerView.of(grid, 1, cell -> null));
  }

  @Test
  void theMapHasTheRowsAsStrings() {
    assertThat(PlayerView.parse("hex 2x3 with 1 hole\n#1F\n...", 2).toMap())
        .hasToString(
            "{grid=hex, rows=2, cols=3, mineCount=2, state=IN_PROGRESS, cells=[#1F, ...]}");
  }

  @Test
  void theMapKeepsANumberAboveNine() {
    Grid all = Grid.of(1, 12, cell -> Grid.rectangle(1, 12).cells());
    Layout layout = new Layout(all, Set.copyOf(all.cells().subList(1, 11)), new Cell(0, 0));
    assertThat(new MinesweeperGame(layout).view().toMap())
        .contains(entry("grid", "custom"), entry("largeNumbers", List.of(10)));
  }

  @Test
  void aBareBoardsViewIsWonOnceEverySafeCellIsOpen() {
    Set<Cell> mines = Set.of(new Cell(0, 1), new Cell(0, 3));
    MinesweeperBoard board =
        new MinesweeperBoard(Grid.rectangle(1, 4), 2, (grid, count, click) -> mines);
    assertThat(board.view().state()).isEqualTo(MinesweeperState.NOT_STARTED);
    board.view().grid().cells().subList(0, 3).forEach(board::reveal);
    assertThat(board.view()).hasToString("1!2F").isEqualTo(PlayerView.parse("1!2.", 2));
    assertThat(board.view().state()).isEqualTo(MinesweeperState.WON);
  }

  @Provide
  Arbitrary<MinesweeperGame> games() {
    return GridArbitraries.minesweeperGames();
  }
}
