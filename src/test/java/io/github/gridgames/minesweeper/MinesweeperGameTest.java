package io.github.gridgames.minesweeper;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MinesweeperGameTest {
  private static final Cell CORNER = new Cell(0, 0);

  private static MinesweeperGame on(String layout) {
    return new MinesweeperGame(Layout.parse(layout));
  }

  @Test
  void theFirstClickIsSafeOnAFullBoard() {
    MinesweeperGame game = new MinesweeperGame(new Difficulty(3, 3, 8));
    game.reveal(new Cell(0, 1));
    assertThat(game).hasState(MinesweeperState.WON).looksLike("F5F/FFF/FFF");
  }

  @Test
  void theFirstClickCanWin() {
    MinesweeperGame game = on("..../..../..../...*");
    assertThat(game.isOver()).isFalse();
    assertThat(game.reveal(CORNER))
        .hasSize(15)
        .startsWith(CORNER, new Cell(0, 1), new Cell(1, 0), new Cell(1, 1));
    assertThat(game).hasState(MinesweeperState.WON).hasToString("0000\n0000\n0011\n001F");
  }

  @Test
  void flagsNeverWin() {
    MinesweeperGame game = on("S*.");
    game.toggleFlag(new Cell(0, 1));
    assertThat(game).hasState(MinesweeperState.IN_PROGRESS);
  }

  @Test
  void flagsBeforeTheFirstRevealLayNoMinesAndMayOutnumberThem() {
    MinesweeperGame game = new MinesweeperGame(Difficulty.BEGINNER);
    game.view().grid().cells().stream().limit(11).forEach(game::toggleFlag);
    assertThat(game.remainingFlags()).isEqualTo(-1);
    assertThat(game.reveal(CORNER)).isEmpty();
    assertThat(game.chord(new Cell(5, 5))).isEmpty();
    assertThat(game.layout()).isEmpty();
    assertThat(game).hasState(MinesweeperState.NOT_STARTED);
  }

  @Test
  void aFloodLeavesAFlag() {
    MinesweeperGame game = on("..../..../..../...*");
    assertThat(game.isOver()).isFalse();
    game.toggleFlag(new Cell(1, 1));
    game.reveal(CORNER);
    assertThat(game).hasState(MinesweeperState.IN_PROGRESS).looksLike("0000/0F00/0011/001.");
  }

  @Test
  void oneRevealWinsAMillionCells() {
    MinesweeperGame game =
        new MinesweeperGame(new Layout(Grid.rectangle(1000, 1000), Set.of(CORNER)));
    assertThat(game.reveal(new Cell(999, 999)).size()).isEqualTo(999_999);
    assertThat(game.state()).isEqualTo(MinesweeperState.WON);
  }

  @Test
  void aChordWithTooFewFlagsDoesNothing() {
    MinesweeperGame game = on("*S*/...");
    game.toggleFlag(CORNER);
    assertThat(game.chord(new Cell(0, 1))).isEmpty();
    assertThat(game).looksLike("F2./...");
  }

  @Test
  void aChordWithAWrongFlagLosesAndShowsWhy() {
    MinesweeperGame game = on("*S../...*");
    game.toggleFlag(new Cell(1, 0));
    game.chord(new Cell(0, 1));
    assertThat(game).hasState(MinesweeperState.LOST).looksLike("!11./x11*");
    assertThat(game.undo()).isTrue();
    assertThat(game).hasState(MinesweeperState.IN_PROGRESS).looksLike(".1../F...");
  }

  @Test
  void afterTheEndEveryClickIsRefused() {
    MinesweeperGame lost = on("*.");
    lost.reveal(CORNER);
    for (MinesweeperGame game : List.of(lost, on("S*"))) {
      String message = "The game is over: it was " + (game == lost ? "lost" : "won");
      assertThatExceptionOfType(GameOver.class)
          .isThrownBy(() -> game.reveal(CORNER))
          .withMessage(message);
      assertThatExceptionOfType(GameOver.class).isThrownBy(() -> game.chord(CORNER));
      assertThatExceptionOfType(GameOver.class).isThrownBy(() -> game.toggleFlag(CORNER));
      assertThatExceptionOfType(GameOver.class)
          .isThrownBy(() -> game.play(new Click(Click.Kind.REVEAL, CORNER, 0)));
    }
  }

  @Test
  void aCellOffTheGridIsRefusedAndLaysNoMines() {
    MinesweeperGame game = new MinesweeperGame(Difficulty.BEGINNER);
    Cell off = new Cell(9, 0);
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> game.reveal(off));
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> game.tile(off));
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> game.view().tile(off));
    assertThat(game.layout()).isEmpty();
  }

  @Test
  void undoingTheFirstRevealMakesTheNextOneAFirstClick() {
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(1));
    game.reveal(CORNER);
    Layout first = game.layout().orElseThrow();
    assertThat(first.start()).contains(CORNER);
    game.undo();
    assertThat(game).hasState(MinesweeperState.NOT_STARTED);
    assertThat(game.layout()).isEmpty();
    Cell formerMine = first.mines().iterator().next();
    game.reveal(formerMine);
    assertThat(game.tile(formerMine)).isEqualTo(new Tile(Tile.Kind.OPEN, 0));
  }

  static Stream<Arguments> wrongAnswers() {
    return Stream.of(
        Arguments.of(Set.of(new Cell(1, 1), new Cell(2, 2)), "a mine count of 2 instead of 1"),
        Arguments.of(Set.of(CORNER), "on the first click, (0,0)"),
        Arguments.of(Set.of(new Cell(3, 3)), "(3,3), off the grid"),
        Arguments.of(Collections.singleton(null), "null, off the grid"),
        Arguments.of(null, "returned null"));
  }

  @ParameterizedTest
  @MethodSource("wrongAnswers")
  void aPlacersWrongAnswerIsNamedAndChangesNothing(Set<Cell> answer, String cause) {
    MinesweeperGame game =
        new MinesweeperGame(new Difficulty(3, 3, 1), (grid, count, click) -> answer);
    assertThatIllegalStateException()
        .isThrownBy(() -> game.reveal(CORNER))
        .withMessageContaining(cause);
    assertThat(game).hasState(MinesweeperState.NOT_STARTED);
    assertThat(game.layout()).isEmpty();
    assertThat(game.canUndo()).isFalse();
  }

  @Test
  void noQueryWaitsForAPlacer() {
    AtomicReference<MinesweeperGame> game = new AtomicReference<>();
    AtomicReference<String> seen = new AtomicReference<>();
    MinePlacer slow =
        (grid, count, click) -> {
          seen.set(
              CompletableFuture.supplyAsync(() -> everyQuery(game.get()))
                  .orTimeout(1, TimeUnit.MINUTES)
                  .join());
          return Set.of(new Cell(0, 1));
        };
    game.set(new MinesweeperGame(new Difficulty(1, 3, 1), slow));
    game.get().reveal(CORNER);
    assertThat(seen).hasValue(everyQuery(new MinesweeperGame(new Difficulty(1, 3, 1), slow)));
  }

  private static String everyQuery(MinesweeperGame game) {
    return List.of(
            List.of(game.state(), game.isOver(), game.lives(), game.remainingFlags()),
            List.of(game.view(), game.tile(CORNER), game.toMap(), game.layout(), game.placer()),
            List.of(game.canUndo(), game.canRedo(), game.undos(), game.clicks(), game.statistics()),
            MinesweeperNotation.write(game))
        .toString();
  }

  @Test
  void aPlacerCannotCommandItsOwnGame() {
    for (Consumer<MinesweeperGame> command :
        List.<Consumer<MinesweeperGame>>of(
            MinesweeperGame::undo, MinesweeperGame::redo, own -> own.toggleFlag(CORNER))) {
      AtomicReference<MinesweeperGame> game = new AtomicReference<>();
      MinePlacer meddling =
          (grid, count, click) -> {
            command.accept(game.get());
            return Set.of();
          };
      game.set(new MinesweeperGame(new Difficulty(1, 2, 0), meddling));
      assertThatIllegalStateException().isThrownBy(() -> game.get().reveal(CORNER));
      assertThat(game.get()).looksLike("..");
    }
  }

  @Test
  void aViewIsASnapshotThatGivesNoMineAway() {
    MinesweeperGame game = on("S*../....");
    PlayerView before = game.view();
    game.toggleFlag(new Cell(0, 3));
    assertThat(before).isEqualTo(on("S.../.*..").view()).isNotEqualTo(game.view());
  }

  @Test
  void aViewTellsWhetherTheFirstClickGivesAnOpening() {
    Function<MinePlacer, Boolean> promise =
        placer -> new MinesweeperGame(Difficulty.BEGINNER, placer).view().promisesOpening();
    assertThat(promise.apply(new RandomPlacer())).isTrue();
    assertThat(promise.apply(new RandomPlacer(1, FirstClick.SAFE_CELL))).isFalse();
    assertThat(promise.apply((grid, count, click) -> Set.of())).isFalse();
    assertThat(promise.apply(new NoGuessPlacer())).isTrue();
  }

  @Test
  void onlyAGivenLayoutWithoutAStartHasNoSafeStart() {
    assertThat(on("*..").view().promisesSafeStart()).isFalse();
    assertThat(on("*.S").view().promisesSafeStart()).isTrue();
    assertThat(new MinesweeperGame(Difficulty.BEGINNER).view().promisesSafeStart()).isTrue();
    assertThat(PlayerView.parse("...", 1).promisesSafeStart()).isTrue();
  }

  @Test
  void aBareBoardKnowsNoLoss() {
    MinesweeperBoard board =
        new MinesweeperBoard(
            Grid.rectangle(1, 5), 1, (grid, count, click) -> Set.of(new Cell(0, 2)));
    board.toggleFlag(new Cell(0, 4));
    assertThat(board.reveal(new Cell(0, 4))).isEmpty();
    assertThat(board.layout()).isEmpty();
    assertThat(board.reveal(CORNER)).containsExactly(CORNER, new Cell(0, 1));
    assertThat(board.reveal(new Cell(0, 2))).isEmpty();
    assertThat(board.reveal(new Cell(0, 3))).containsExactly(new Cell(0, 3));
    assertThat(board).hasToString("01!1F");
    assertThat(board.tile(new Cell(0, 2)).kind()).isEqualTo(Tile.Kind.EXPLODED);
    assertThat(board.view()).isEqualTo(PlayerView.parse("01!1F", 1));
    assertThat(board.view().state()).isEqualTo(MinesweeperState.IN_PROGRESS);
    assertThat(board.hiddenSafeCells()).isEqualTo(1);
    assertThat(board.flagCount()).isEqualTo(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new MinesweeperBoard(Grid.rectangle(1, 5), 5, new RandomPlacer()));
  }
}
