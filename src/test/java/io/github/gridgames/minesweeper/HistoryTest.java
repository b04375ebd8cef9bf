package io.github.gridgames.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Timed clicks, redo and the players' figures. */
@PropertyDefaults(tries = 200)
class HistoryTest {
  private static final Layout LAYOUT = Layout.parse("..*./..../...*");

  private static Click click(Click.Kind kind, int row, int col, long millis) {
    return new Click(kind, new Cell(row, col), millis);
  }

  /** All that undo and redo must bring back. */
  private record Moment(
      PlayerView view,
      List<Click> clicks,
      Optional<Layout> layout,
      Statistics statistics,
      int lives) {
    static Moment of(MinesweeperGame game) {
      return new Moment(game.view(), game.clicks(), game.layout(), game.statistics(), game.lives());
    }
  }

  /** Plays timed clicks of any size on a fresh layout; returns the moment before each change. */
  private static List<Moment> playAtRandom(MinesweeperGame game, Random random) {
    List<Cell> cells = game.view().grid().cells();
    List<Moment> moments = new ArrayList<>();
    List<Click> played = new ArrayList<>();
    long millis = 0;
    long idle = 0;
    while (!game.isOver() && played.size() < 20) {
      millis += random.nextLong() >>> (5 + random.nextInt(59));
      Click.Kind kind = Click.Kind.values()[random.nextInt(3)];
      played.add(new Click(kind, cells.get(random.nextInt(cells.size())), millis));
      Moment before = Moment.of(game);
      idle = game.state() == MinesweeperState.NOT_STARTED ? millis : idle;
      game.play(played.get(played.size() - 1));
      if (!game.view().equals(before.view())) {
        moments.add(before);
      }
    }
    assertThat(game.clicks()).isEqualTo(played);
    assertThat(game.statistics().wastedClicks()).isEqualTo(played.size() - moments.size());
    assertThat(game.statistics().millis()).isEqualTo(millis - idle);
    return moments;
  }

  @Seeded
  void undoAndRedoPassThroughTheSameMomentsAndSoDoesASavedGame(
      @ForAll("layouts") Layout any, @ForAll long seed) {
    Random random = new Random(seed);
    MinePlacer neverTheSame =
        (grid, count, click) -> new RandomPlacer(random.nextLong()).place(grid, count, click);
    MinesweeperGame played =
        new MinesweeperGame(any.grid(), any.mines().size(), neverTheSame)
            .withLives(1 + random.nextInt(3));
    List<Moment> moments = playAtRandom(played, random);
    moments.add(Moment.of(played));
    for (MinesweeperGame game :
        List.of(
            played, MinesweeperNotation.read(MinesweeperNotation.write(played), neverTheSame))) {
      for (int i = moments.size() - 1; i >= 0; i--) {
        assertThat(Moment.of(game)).isEqualTo(moments.get(i));
        assertThat(game.canUndo()).isEqualTo(game.undo()).isEqualTo(i > 0);
      }
      for (int i = 0; i < moments.size(); i++) {
        assertThat(Moment.of(game)).isEqualTo(moments.get(i));
        assertThat(game.canRedo()).isEqualTo(game.redo()).isEqualTo(i < moments.size() - 1);
      }
    }
  }

  @Test
  void aPlainCommandTakesTheLastTimeAndIsKeptOnlyIfItChangesAnything() {
    MinesweeperGame game = new MinesweeperGame(LAYOUT);
    game.play(click(Click.Kind.REVEAL, 0, 0, 700));
    game.reveal(new Cell(0, 0));
    game.toggleFlag(new Cell(0, 2));
    assertThat(game.clicks())
        .containsExactly(click(Click.Kind.REVEAL, 0, 0, 700), click(Click.Kind.FLAG, 0, 2, 700));
  }

  @Test
  void onlyAClickThatEntersTheHistoryEndsTheRedo() {
    MinesweeperGame game = new MinesweeperGame(LAYOUT);
    game.reveal(new Cell(0, 0));
    game.toggleFlag(new Cell(0, 2));
    game.undo();
    game.reveal(new Cell(0, 0));
    assertThat(game.canRedo()).isTrue();
    assertThat(MinesweeperNotation.read(MinesweeperNotation.write(game)).canRedo()).isFalse();
    game.play(click(Click.Kind.REVEAL, 0, 0, 5));
    assertThat(game.redo()).isFalse();
  }

  @Test
  void timeNeverRunsBackwards() {
    MinesweeperGame game = new MinesweeperGame(Difficulty.BEGINNER);
    game.play(click(Click.Kind.FLAG, 0, 0, Long.MAX_VALUE));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play(click(Click.Kind.REVEAL, 4, 4, 9)))
        .withMessage("A click at 9 ms cannot follow one at 9223372036854775807 ms");
    assertThat(game.layout()).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> click(Click.Kind.FLAG, 0, 0, -1));
  }

  @Test
  void theFiguresCountEveryClickAndWhatIsOpen() {
    MinesweeperGame game = new MinesweeperGame(LAYOUT);
    game.play(click(Click.Kind.REVEAL, 0, 0, 0));
    game.play(click(Click.Kind.CHORD, 1, 1, 400));
    game.play(click(Click.Kind.FLAG, 0, 2, 900));
    game.play(click(Click.Kind.CHORD, 1, 1, 1_000));
    game.play(click(Click.Kind.REVEAL, 0, 3, 4_000));
    assertThat(game.statistics()).isEqualTo(new Statistics(2, 2, 5, 2, 4_000));
    assertThat(game.statistics().efficiency()).isEqualTo(0.4);
    assertThat(game.statistics().threeBVPerSecond()).isEqualTo(0.5);
  }

  @Test
  void theClockStartsAtTheFirstReveal() {
    MinesweeperGame game = new MinesweeperGame(LAYOUT);
    game.play(click(Click.Kind.FLAG, 0, 2, 4_000));
    game.play(click(Click.Kind.REVEAL, 0, 2, 5_000));
    assertThat(game.statistics().millis()).isZero();
    game.play(click(Click.Kind.REVEAL, 0, 0, 10_000));
    game.play(click(Click.Kind.REVEAL, 0, 3, 10_500));
    game.play(click(Click.Kind.REVEAL, 1, 3, 11_000));
    assertThat(game.statistics().threeBVPerSecond()).isEqualTo(3.0);
  }

  @Test
  void whereTheGameOpenedTheStartTheClockRunsFromZero() {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("S.*./..../...*"));
    game.play(click(Click.Kind.FLAG, 0, 2, 20_000));
    assertThat(game.statistics().millis()).isEqualTo(20_000);
    game.play(click(Click.Kind.FLAG, 2, 3, 40_000));
    game.play(click(Click.Kind.CHORD, 1, 2, 60_000));
    assertThat(game.state()).isEqualTo(MinesweeperState.WON);
    assertThat(game.statistics().millis()).isEqualTo(60_000);
    game.undo();
    game.redo();
    assertThat(MinesweeperNotation.read(MinesweeperNotation.write(game)).statistics())
        .isEqualTo(game.statistics())
        .isEqualTo(new Statistics(2, 2, 3, 0, 60_000));
  }

  @ParameterizedTest
  @CsvSource({"*..*.., 3", "*...*., 2", "*....*, 1"})
  void theFiguresTellNothingOfTheMinesUntilTheEnd(String layout, int threeBV) {
    MinesweeperGame game = new MinesweeperGame(Layout.parse(layout));
    assertThat(game.statistics().threeBV()).isZero();
    game.reveal(new Cell(0, 1));
    assertThat(game).hasToString(".1....");
    assertThat(game.statistics()).isEqualTo(new Statistics(1, 1, 1, 0, 0));
    game.reveal(new Cell(0, 0));
    assertThat(game.statistics().threeBV()).isEqualTo(threeBV);
  }

  @Test
  void theFiguresLeaveOutAStartThatTheGameOpened() {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("S.*./..../...*"));
    assertThat(game.statistics()).isEqualTo(new Statistics(0, 0, 0, 0, 0));
    game.reveal(new Cell(0, 3));
    game.reveal(new Cell(1, 3));
    assertThat(game.statistics()).isEqualTo(new Statistics(2, 2, 2, 0, 0));
    assertThat(game.statistics().efficiency()).isEqualTo(1.0);
  }

  @Seeded
  void theClicksReplayOnAPlacerThatLaysTheSameMines(
      @ForAll("layouts") Layout any, @ForAll long seed) {
    Grid grid = any.grid();
    int mines = any.mines().size();
    MinesweeperGame played = new MinesweeperGame(grid, mines, new LuckyPlacer(seed)).withLives(2);
    playAtRandom(played, new Random(seed));
    MinesweeperGame replay =
        new MinesweeperGame(
                grid, mines, (same, count, first) -> played.layout().orElseThrow().mines())
            .withLives(2);
    played.clicks().forEach(replay::play);
    assertThat(replay.view()).isEqualTo(played.view());
    assertThat(replay.clicks()).isEqualTo(played.clicks());
  }

  @Test
  void aNewGameHasNoFiguresAndNoneCanBeImpossible() {
    Statistics none = new MinesweeperGame(Difficulty.EXPERT).statistics();
    assertThat(none).isEqualTo(new Statistics(0, 0, 0, 0, 0));
    assertThat(List.of(none.efficiency(), none.threeBVPerSecond())).containsOnly(0.0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Statistics(3, 4, 0, 0, 0))
        .withMessage("The solved 3BV cannot be 4 of 3");
    assertThatIllegalArgumentException().isThrownBy(() -> new Statistics(0, 0, 1, -1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> new Statistics(0, 0, 0, 0, -1));
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
