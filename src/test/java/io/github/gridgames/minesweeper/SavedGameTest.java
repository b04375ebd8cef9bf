package io.github.gridgames.minesweeper;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.minesweeper.solver.Reason;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedGameTest {
  private static final String SAVED =
      """
      grid-games minesweeper 1
      grid rectangle 2x4
      mines 2 placer
      map
      S.*.
      ...*
      moves r0,0 f0,2
      result in-progress
      """;

  @Seeded
  void aGameComesBackWithItsWholeHistory(@ForAll("games") MinesweeperGame game) {
    String saved = MinesweeperNotation.write(game);
    assertThat(Pasted.formsOf(saved))
        .allSatisfy(
            text ->
                assertThat(MinesweeperNotation.write(MinesweeperNotation.read(text)))
                    .isEqualTo(saved));
    MinesweeperGame loaded = MinesweeperNotation.read(saved.toUpperCase(Locale.ROOT));
    boolean undone;
    do {
      assertThat(loaded.view()).isEqualTo(game.view());
      assertThat(loaded.layout()).isEqualTo(game.layout());
      undone = game.undo();
      assertThat(loaded.undo()).isEqualTo(undone);
    } while (undone);
  }

  @Seeded
  void aTextCutShortIsRefused(
      @ForAll("games") MinesweeperGame game, @ForAll @IntRange(max = 999) int cut) {
    String saved = MinesweeperNotation.write(game).strip();
    assertThatExceptionOfType(UnreadableText.class)
        .isThrownBy(() -> MinesweeperNotation.read(saved.substring(0, cut % saved.length())));
  }

  @Test
  void minesYetToBeLaidComeFromTheGivenPlacer() {
    MinePlacer left = (grid, count, click) -> Set.of(new Cell(0, 0), new Cell(1, 0));
    MinesweeperGame game = MinesweeperNotation.read(SAVED, left);
    assertThat(game).looksLike("01F./01..");
    game.undo();
    game.undo();
    game.toggleFlag(new Cell(0, 0));
    MinesweeperGame unlaid = MinesweeperNotation.read(MinesweeperNotation.write(game), left);
    assertThat(unlaid.layout()).isEmpty();
    for (MinesweeperGame fresh : List.of(game, unlaid)) {
      fresh.reveal(new Cell(0, 3));
      assertThat(fresh).looksLike("F200/F200");
    }
  }

  @ParameterizedTest
  @CsvSource({"0, OPENING", "-9223372036854775808, SAFE_CELL", "9223372036854775807, OPENING"})
  void aRandomPlacerComesBackWithItsSeedAndRule(long seed, FirstClick rule) {
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed, rule));
    MinesweeperGame loaded = reopened(game);
    game.reveal(new Cell(3, 3));
    loaded.reveal(new Cell(3, 3));
    assertThat(loaded.layout()).isEqualTo(game.layout());
  }

  @Test
  void anUnseededPlacerKeepsItsRuleAndGetsNoSeed() {
    MinesweeperGame game =
        new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(FirstClick.SAFE_CELL));
    game.reveal(new Cell(3, 3));
    assertThat(MinesweeperNotation.write(game)).contains("placer random safe-cell\n");
    MinesweeperGame loaded = reopened(game);
    assertThat(loaded.view().promisesOpening()).isFalse();
    assertThat(loaded.undo()).isTrue();
    loaded.reveal(new Cell(3, 3));
    assertThat(loaded.layout()).isNotEqualTo(game.layout());
  }

  static List<MinePlacer> solversPlacers() {
    return List.of(
        new NoGuessPlacer(1),
        new NoGuessPlacer(2).withGrade(Reason.TWO_NUMBERS),
        new LuckyPlacer(3));
  }

  @ParameterizedTest
  @MethodSource("solversPlacers")
  void aGameThatIsLoadedBeforeEachClickEndsAsOneThatNeverWas(MinePlacer placer) {
    MineSolver solver = new MineSolver(Budget.ofSteps(20_000));
    MinesweeperGame game = new MinesweeperGame(new Difficulty(6, 6, 8), placer);
    MinesweeperGame loaded = reopened(game);
    while (!game.isOver()) {
      Cell cell = solver.choose(game.view());
      game.reveal(cell);
      loaded.reveal(cell);
      loaded = reopened(loaded);
      assertThat(loaded.layout()).isEqualTo(game.layout());
    }
    assertThat(loaded).hasState(MinesweeperState.WON);
  }

  @Test
  void aPassedPlacerMustBeOfTheKindThatWasSaved() {
    MinePlacer own = new RandomPlacer(1)::place;
    List<MinePlacer> kinds =
        List.of(new RandomPlacer(), new NoGuessPlacer(), new LuckyPlacer(), own);
    for (MinePlacer had : kinds) {
      String saved = MinesweeperNotation.write(new MinesweeperGame(Difficulty.BEGINNER, had));
      for (MinePlacer passed : kinds) {
        // A no-guess game that version 3 saved still says "own" when it is saved again.
        if (passed == had || (had == own && passed instanceof NoGuessPlacer)) {
          assertThat(MinesweeperNotation.read(saved, passed).placer()).containsSame(passed);
        } else {
          assertUnreadable(() -> MinesweeperNotation.read(saved, passed), 3, 10, "another kind");
        }
      }
    }
  }

  @Test
  void undosCountsRevealsAndChordsThatWereTakenBackAndASaveKeepsIt() {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("S.*./..../...*"));
    assertThat(game.undo()).isFalse();
    game.toggleFlag(new Cell(0, 2));
    game.undo();
    game.redo();
    assertThat(game.undos()).isZero();
    game.reveal(new Cell(2, 3));
    game.undo();
    game.redo();
    game.undo();
    assertThat(game.undos()).isEqualTo(2);

    MinesweeperGame other = new MinesweeperGame(Layout.parse("*S./..."));
    other.toggleFlag(new Cell(0, 0));
    other.chord(new Cell(0, 1));
    other.undo();
    MinesweeperGame loaded = reopened(other);
    assertThat(loaded.undos()).isOne();
    assertThat(loaded.withLives(2).undos()).isZero();
  }

  @Test
  void aPlacerOfYourOwnMustBePassedUntilItHasLaidTheMines() {
    MinePlacer placer = new RandomPlacer(1)::place;
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, placer);
    game.toggleFlag(new Cell(0, 0));
    assertUnreadable(() -> reopened(game), 3, 10, "still needs its placer, to lay the mines");

    game.reveal(new Cell(8, 15));
    game.toggleFlag(new Cell(0, 0));
    MinesweeperGame without = reopened(game);
    String savedAgain = MinesweeperNotation.write(without);
    assertThat(savedAgain).isEqualTo(MinesweeperNotation.write(game));
    assertThat(List.of(without.undo(), without.canUndo(), without.undo(), without.redo()))
        .containsExactly(true, false, false, true);
    assertThat(without.view()).isEqualTo(game.view());
    assertThatIllegalStateException()
        .isThrownBy(() -> without.withLives(2))
        .withMessageContaining("opened without its placer");

    MinesweeperGame with = MinesweeperNotation.read(savedAgain, placer);
    game.clicks().forEach(click -> assertThat(with.undo()).isTrue());
  }

  private static MinesweeperGame reopened(MinesweeperGame game) {
    return MinesweeperNotation.read(MinesweeperNotation.write(game));
  }

  static Stream<Arguments> damage() {
    String custom = "custom 2x4\nlinks ";
    return Stream.of(
        Arguments.of("minesweeper 1", "minesweeper 7", 1, 24, "later release"),
        Arguments.of("rectangle", "sphere", 2, 6, "'rectangle', 'torus', 'hex' or 'custom'"),
        Arguments.of("2x4", "1000000000x1", 2, 16, "1 to 4194304"),
        Arguments.of("2x4", "2049x2048", 2, 16, "past the limit of 4194304 cells"),
        Arguments.of("2x4", "2048x2048", 2, 6, "the grid is 2048x2048, but the diagram is 2x4"),
        Arguments.of("mines 2", "mines 3", 3, 7, "the mine count is 3, but the map has 2"),
        Arguments.of("mines 2", "mines 4194304", 3, 7, "0 to 4194303"),
        Arguments.of("2 placer\nmap\nS.*.\n...*", "8 placer\nmap\n....\n....", 3, 7, "in 8 cells"),
        Arguments.of("placer", "hidden", 3, 9, "'given' or 'placer'"),
        Arguments.of("S.*.\n...*", "##*#\n###*", 3, 7, "one must be safe"),
        Arguments.of("S.*.\n...*", "####\n####", 5, 1, "all are holes"),
        Arguments.of(
            "r0,0", "r1,0", 7, 7, "move 1 is the first click, but the map has no 'S' there"),
        Arguments.of("r0,0 ", "", 8, 1, "no move is the first click"),
        Arguments.of("f0,2", "f0,0", 7, 12, "move 2 is illegal: it changes nothing"),
        Arguments.of("f0,2", "f2,0", 7, 12, "move 2 is illegal. Cell (2,0) is off"),
        Arguments.of("f0,2", "r0,2 f0,3", 7, 17, "move 3 is illegal. The game is over"),
        Arguments.of("f0,2", "x0,2", 7, 12, "a move such as r3,4"),
        Arguments.of("f0,2", "f02", 7, 12, "a move such as r3,4"),
        Arguments.of("in-progress", "won", 8, 8, "'in-progress', which is what the moves give"),
        Arguments.of("rectangle 2x4", custom + "7:", 4, 1, "links for every cell"),
        Arguments.of(
            "rectangle 2x4", custom + "1: 8:", 3, 10, "A run of 8 cells does not fit the 7"),
        Arguments.of("rectangle 2x4", custom + "8:1", 3, 7, "The offset 1 from (0,0)"),
        Arguments.of("rectangle 2x4", custom + "1: 7:-2", 3, 10, "The offset -2 from (0,1)"),
        Arguments.of("rectangle 2x4", custom + "1: 7:1", 3, 10, "The offset 1 from (0,1)"),
        Arguments.of(
            "rectangle 2x4",
            "custom 2048x2048\nlinks 2097152:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16",
            4,
            1,
            "links for every cell"),
        Arguments.of("rectangle 2x4", custom + "8:0", 3, 7, "The offset 0"),
        Arguments.of("rectangle 2x4", custom + "1:1,1 7:", 3, 7, "The offset 1"),
        Arguments.of("rectangle 2x4", custom + "1:1, 7:", 3, 7, "a number for an offset"),
        Arguments.of("rectangle 2x4", custom + "1:1 7:", 3, 11, "symmetric"),
        Arguments.of("rectangle 2x4", custom + "1:" + "1,".repeat(5000), 3, 7, "1025 neighbors"),
        Arguments.of(
            "rectangle 2x4",
            "custom 2048x2048\nlinks 2000000:1,2,3,4,5,6,7,8,9 2000000:1,2,3,4,5,6,7,8",
            3,
            33,
            "more than the limit"));
  }

  @ParameterizedTest(name = "{4}")
  @MethodSource("damage")
  void damageIsRefusedWithItsPlaceAndCause(
      String good, String bad, int line, int column, String cause) {
    assertUnreadable(() -> MinesweeperNotation.read(SAVED.replace(good, bad)), line, column, cause);
  }

  @Test
  void textPastTheLimitIsRefusedUnread() {
    assertUnreadable(
        () -> MinesweeperNotation.read(Pasted.unreadablyLong(67_108_865)), 1, 1, "limit");
  }

  @Provide
  Arbitrary<MinesweeperGame> games() {
    return GridArbitraries.minesweeperGames();
  }
}
