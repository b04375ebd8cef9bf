package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Layouts and views as values and as drawings. */
class DiagramsTest {
  @ParameterizedTest
  @ValueSource(strings = {"S.*\n.*.", "s.*/.*.", "S . *\n. * .", "  S.*\n  .*."})
  void readsALayoutAsPeopleTypeIt(String typed) {
    Layout clean =
        new Layout(Grid.rectangle(2, 3), Set.of(new Cell(0, 2), new Cell(1, 1)), new Cell(0, 0));
    assertThat(Pasted.formsOf(typed))
        .allSatisfy(text -> assertThat(Layout.parse(text)).isEqualTo(clean));
    assertThat(clean).hasToString("S.*\n.*.").hasSameHashCodeAs(Layout.parse(typed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"01F\n01.", "01f/01.", "0 1 F\n0 1 ."})
  void readsAViewAsPeopleTypeIt(String typed) {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("S.*/..."));
    game.toggleFlag(new Cell(0, 2));
    assertThat(Pasted.formsOf(typed))
        .allSatisfy(
            text ->
                assertThat(PlayerView.parse(text, 1))
                    .isEqualTo(game.view())
                    .hasSameHashCodeAs(game.view()));
  }

  @Seeded
  void everyDiagramComesBackButThoseOfCustomGrids(@ForAll("games") MinesweeperGame game) {
    Layout layout = game.layout().orElseThrow();
    PlayerView view = game.view();
    if (layout.toString().startsWith("custom")) {
      assertUnreadable(() -> Layout.parse(layout.toString()), 1, 1, "which cells");
      assertUnreadable(() -> PlayerView.parse(view.toString(), 0), 1, 1, "which cells");
      return;
    }
    assertThat(Pasted.formsOf(layout.toString())).map(Layout::parse).containsOnly(layout);
    assertThat(Pasted.formsOf(view.toString()))
        .map(text -> PlayerView.parse(text, view.mineCount()))
        .containsOnly(view);
  }

  @Test
  void spacesAreSafeCellsWhereNoDotIs() {
    for (int bits = 0; bits < 1 << 6; bits++) {
      String cells = Integer.toBinaryString(bits | 1 << 6).replace('0', ' ').replace('1', '*');
      for (int cols : new int[] {1, 2, 3, 6}) {
        String drawn = cells.substring(1).replaceAll(".{" + cols + "}(?=.)", "$0/");
        assertThat(
                List.of(
                    drawn,
                    drawn.replace("/", "\n"),
                    "\uFEFF\n" + drawn.replace("/", "\r\n") + "\r\n"))
            .map(Layout::parse)
            .containsOnly(Layout.parse(drawn.replace(' ', '.')));
      }
    }
    assertThat(Layout.parse("S  /   / **")).isEqualTo(Layout.parse("S../.../.**"));
  }

  @Test
  void spacesThatMayBeCellsOrNotAreRefused() {
    assertUnreadable(() -> Layout.parse("S */* *"), 1, 2, "a safe cell here, or only spacing");
    assertUnreadable(
        () -> Layout.parse("   \n S \n   "), 1, 1, "a safe cell here, or only spacing");
    assertUnreadable(() -> Layout.parse("*\n *"), 2, 2, "were spaces lost");
    assertUnreadable(() -> Layout.parse("*\t\t*"), 1, 2, "a tab may stand for any number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"?1/??", "H1/Hh", "#1/##", "-1/--", "- 1\n- -"})
  void anyOneSignMayStandForHidden(String typed) {
    assertThat(PlayerView.parse(typed, 1)).isEqualTo(PlayerView.parse(".1/..", 1));
  }

  @Test
  void aLayoutWithMinesMayHaveHolesWithoutACaption() {
    Grid grid = Grid.rectangle(1, 3).where(cell -> cell.col() != 1);
    assertThat(Layout.parse(".#*")).isEqualTo(new Layout(grid, Set.of(new Cell(0, 2))));
  }

  @Test
  void whatCouldMeanTwoThingsIsRefused() {
    assertUnreadable(() -> PlayerView.parse(".1 1./.1 1./.1 1.", 2), 1, 3, "spaces part some");
    assertUnreadable(() -> Layout.parse("*. .*/.. .."), 1, 3, "spaces part some");
    assertUnreadable(() -> PlayerView.parse("-1?/-1?", 1), 1, 3, "'?' and '-' may each mean");
    assertUnreadable(() -> PlayerView.parse(".1#", 1), 1, 3, "ambiguous");
    assertUnreadable(() -> Layout.parse("..\n.#"), 2, 2, "it may mean a mine");
    assertUnreadable(() -> PlayerView.parse("1*.", 1), 1, 2, "only after a loss");
  }

  @Test
  void aForeignCharacterIsNamedBeforeAnyCount() {
    assertUnreadable(() -> PlayerView.parse("3x2x1/1HH/HHH", 1), 1, 2, "'x'");
    assertUnreadable(() -> Layout.parse("..\n...\n.,."), 3, 2, "',' is not '*'");
  }

  @Test
  void aCaptionMustMatchItsDiagram() {
    assertUnreadable(() -> Layout.parse("hex 2x3\n..\n.*"), 1, 1, "the diagram is 2x2");
    assertUnreadable(() -> Layout.parse("hex 1x3\n.#*"), 1, 1, "0 holes, but the diagram has 1");
    assertUnreadable(() -> PlayerView.parse("hex 1x1 with 1 hole\n#", 0), 2, 1, "all are holes");
  }

  @Test
  void aViewWithEverySafeCellOpenIsWon() {
    PlayerView view = PlayerView.parse(".../.8./...", 8);
    assertThat(view.state()).isEqualTo(MinesweeperState.WON);
    assertThat(view).hasToString("FFF\nF8F\nFFF");
  }

  @Test
  void mistakesAreRefusedWithThePlaceAndTheCause() {
    assertUnreadable(() -> Layout.parse("S.\n.S"), 2, 2, "'S' is a second start");
    assertUnreadable(() -> Layout.parse("* *\n..."), 2, 3, "row 2 is longer");
    assertUnreadable(() -> PlayerView.parse("19", 1), 1, 2, "digit from 0 to 8");
    assertUnreadable(() -> PlayerView.parse("1O", 1), 1, 2, "digit zero");
    assertUnreadable(
        () -> Layout.parse((".".repeat(2048) + "\n").repeat(2049)),
        2049,
        1,
        "at most 4194304 cells");
    assertUnreadable(() -> Layout.parse(Pasted.unreadablyLong(33_554_433)), 1, 1, "limit");
    assertUnreadable(() -> PlayerView.parse(Pasted.unreadablyLong(33_554_433), 1), 1, 1, "limit");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.parse("..", 2))
        .withMessageContaining("not 2");
  }

  @Test
  void aLayoutRefusesWhatCannotBe() {
    Grid grid = Grid.rectangle(1, 2);
    Cell left = new Cell(0, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Layout(grid, Set.of(left), left))
        .withMessage("The start (0,0) is a mine");

    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> new Layout(grid, Set.of(new Cell(1, 0))));
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> new Layout(grid, Set.of(), new Cell(1, 0)));
  }

  @Test
  void aLayoutMayBeAllMinesThoughNoGameCan() {
    Layout full = Layout.parse("**/**");
    assertThat(full.adjacentMines(new Cell(0, 0))).isEqualTo(3);
    assertThat(full.threeBV()).isZero();
    assertThat(MinesweeperNotation.fromCode(MinesweeperNotation.toCode(full))).isEqualTo(full);
    assertThat(MinesweeperNotation.fromMbf(MinesweeperNotation.toMbf(full))).isEqualTo(full);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new MinesweeperGame(full))
        .withMessageContaining("not 4");
  }

  @Test
  void aLayoutsMinesAreItsOwn() {
    Set<Cell> given = new HashSet<>(Set.of(new Cell(1, 0), new Cell(0, 1)));
    Layout layout = new Layout(Grid.rectangle(2, 2), given);
    given.clear();
    assertThat(layout.mines()).containsExactly(new Cell(0, 1), new Cell(1, 0));
    assertThat(
            Stream.of(new Cell(0, 2), new Cell(1, -1), new Cell(-1, 3), new Cell(1 << 30, 1), "x"))
        .noneMatch(layout.mines()::contains);
    assertThatExceptionOfType(UnsupportedOperationException.class)
        .isThrownBy(layout.mines()::clear);
  }

  @Test
  void valuesThatDifferInAnyWayAreUnequal() {
    List<Object> values =
        List.of(
            Layout.parse("*.."),
            Layout.parse("*.S"),
            Layout.parse(".*."),
            Layout.parse("*..."),
            PlayerView.parse("1...", 1),
            PlayerView.parse("1...", 2),
            PlayerView.parse("1F..", 1),
            PlayerView.parse("1./..", 1));
    assertThat(values).allMatch(value -> values.stream().filter(value::equals).count() == 1);
    assertThat(values.stream().map(Object::hashCode)).doesNotHaveDuplicates();
  }

  @Test
  void aNumberAboveNineIsKeptAndDrawnAsAPlus() {
    Grid all = Grid.of(1, 12, cell -> Grid.rectangle(1, 12).cells());
    IntFunction<MinesweeperGame> withMines =
        mines ->
            new MinesweeperGame(
                new Layout(all, Set.copyOf(all.cells().subList(1, 1 + mines)), new Cell(0, 0)));
    assertThat(withMines.apply(10).tile(new Cell(0, 0)).adjacentMines()).isEqualTo(10);
    assertThat(withMines.apply(10)).looksLike("+...........");
    assertThat(withMines.apply(9)).looksLike("9...........");
  }

  @Test
  void onlyAnOpenTileShowsANumber() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Tile(Tile.Kind.HIDDEN, 1))
        .withMessageContaining("HIDDEN cannot show 1");
    assertThatIllegalArgumentException().isThrownBy(() -> new Tile(Tile.Kind.OPEN, -1));
  }

  @Provide
  Arbitrary<MinesweeperGame> games() {
    return GridArbitraries.minesweeperGames();
  }
}
