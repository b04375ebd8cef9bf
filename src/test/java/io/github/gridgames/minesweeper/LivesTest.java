package io.github.gridgames.minesweeper;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that go on after a mine. {@link ModelTest} and {@link HistoryTest} play them at random. */
@PropertyDefaults(tries = 150)
class LivesTest {
  private static MinesweeperGame on(String layout, int lives) {
    return new MinesweeperGame(Layout.parse(layout)).withLives(lives);
  }

  @Test
  void aMineWithALifeToSpareExplodesAloneAndCountsAsAFlag() {
    MinesweeperGame game = on("S.*./..../...*", 2);
    PlayerView before = game.view();
    assertThat(game.reveal(new Cell(0, 2))).isEmpty();
    assertThat(game.view().changesSince(before))
        .containsExactly(entry(new Cell(0, 2), new Tile(Tile.Kind.EXPLODED, 0)));
    assertThat(List.of(game.lives(), game.remainingFlags())).containsExactly(1, 1);

    game.toggleFlag(new Cell(0, 2));
    game.reveal(new Cell(0, 2));
    assertThat(game.clicks()).hasSize(1);

    game.toggleFlag(new Cell(2, 3));
    game.chord(new Cell(1, 2));
    assertThat(game).hasState(MinesweeperState.WON).looksLike("01!1/0122/001F");
    assertThat(game.lives()).isOne();
  }

  @Test
  void aChordTakesALifeForEachMineAndUndoGivesThemBack() {
    MinesweeperGame game = on("*S*./...*", 3);
    game.toggleFlag(new Cell(1, 0));
    game.toggleFlag(new Cell(1, 1));
    assertThat(game.chord(new Cell(0, 1))).containsExactly(new Cell(1, 2));
    assertThat(game.lives()).isOne();
    game.reveal(new Cell(1, 3));
    assertThat(game).hasState(MinesweeperState.LOST).looksLike("!2!./xx2!");
    assertThat(game.lives()).isZero();
    game.undo();
    game.undo();
    assertThat(game.lives()).isEqualTo(3);
  }

  @Test
  void withLivesStartsAnotherGameAndLeavesThisOneAlone() {
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(1));
    game.reveal(new Cell(3, 3));
    MinesweeperGame other = game.withLives(3);
    assertThat(other).hasState(MinesweeperState.NOT_STARTED);
    assertThat(List.of(game.lives(), other.lives())).containsExactly(1, 3);
    other.reveal(new Cell(3, 3));
    assertThat(other.layout()).isEqualTo(game.layout());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1, Integer.MIN_VALUE})
  void aGameNeedsALife(int lives) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> on("S*.", lives))
        .withMessage("A game needs at least 1 life, not " + lives);
  }

  @Test
  void aDiagramSaysSoWhereAGameGoesOnWithEveryMineExploded() {
    MinesweeperGame game = on("S*.", 2);
    game.reveal(new Cell(0, 1));
    assertThat(game).hasToString("in progress\n1!.");
    assertThat(PlayerView.parse("1!.", 1).state()).isEqualTo(MinesweeperState.LOST);
    game.reveal(new Cell(0, 2));
    assertThat(game).hasState(MinesweeperState.WON).hasToString("1!1");
  }

  @Test
  void aCopyOfSuchAViewGoesOnToo() {
    MinesweeperGame game = on("S*.", 2);
    game.reveal(new Cell(0, 1));
    assertThat(PlayerView.of(Grid.rectangle(1, 3), 1, game::tile)).isEqualTo(game.view());

    MinesweeperBoard board =
        new MinesweeperBoard(
            Grid.rectangle(1, 3), 1, (grid, count, click) -> Set.of(new Cell(0, 1)));
    board.reveal(new Cell(0, 0));
    board.reveal(new Cell(0, 1));
    assertThat(PlayerView.parse(board.toString(), 1)).isEqualTo(game.view());
  }

  @Test
  void aMineFileRefusesAMineThatWasSurvived() {
    MinesweeperGame game = on("*S.../....*", 2);
    game.reveal(new Cell(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MinesweeperNotation.toMine(game.view()))
        .withMessage("A .mine file has no sign for the mine that was survived at (0,0)");
    game.reveal(new Cell(1, 4));
    assertThat(MinesweeperNotation.toMine(game.view())).isEqualTo("5x2x2\nm1HHH\nHHHHm\n");
  }

  @Seeded
  void everyViewComesBackFromItsDiagramAndUnlessLostFromItsTiles(
      @ForAll("tiled") Layout layout, @ForAll long seed) {
    Random random = new Random(seed);
    MinesweeperGame game = new MinesweeperGame(layout).withLives(1 + random.nextInt(6));
    List<Cell> cells = layout.grid().cells();
    for (int i = 0; i < 12 && !game.isOver(); i++) {
      game.reveal(cells.get(random.nextInt(cells.size())));
      assertThat(PlayerView.parse(game.toString(), layout.mines().size())).isEqualTo(game.view());
      if (game.state() != MinesweeperState.LOST) {
        assertThat(PlayerView.of(layout.grid(), layout.mines().size(), game::tile))
            .isEqualTo(game.view());
      }
    }
    assertThat(Pasted.formsOf(game.toString()))
        .map(text -> PlayerView.parse(text, layout.mines().size()))
        .containsOnly(game.view());
  }

  @Provide
  Arbitrary<Layout> tiled() {
    return GridArbitraries.layouts().filter(layout -> !layout.toString().startsWith("custom"));
  }
}
