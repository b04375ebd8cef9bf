package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.StaleMove;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Lincheck's model checker interleaves random scenarios, and fixed pairs of calls, at every shared
 * read and write. Each result must be one that the same calls give when made one at a time.
 */
@Tag("lincheck")
class LinearizabilityTest {
  /** Two in a row on 2x2, so that a few moves end the game. */
  @Param(name = "cell", gen = IntGen.class, conf = "0:3")
  public static class TicTacToe {
    private final Game game = new Game(new Board(2), new KInARow(2));

    @Operation
    public String play(@Param(name = "cell") int cell) {
      return game.play(cellAt(cell)).toString();
    }

    @Operation
    public String playAs(boolean x, @Param(name = "cell") int cell) {
      return game.play(x ? Mark.X : Mark.O, cellAt(cell)).toString();
    }

    @Operation
    public boolean undo() {
      return game.undo();
    }

    @Operation
    public String moves() {
      return game.moves().toString();
    }

    @Operation
    public Mark turn() {
      return game.turn();
    }

    @Operation
    public String save() {
      return GameNotation.write(game);
    }
  }

  /** Endings, with undo and redo to reopen the game. */
  @Param(name = "cell", gen = IntGen.class, conf = "0:3")
  public static class Endings {
    private final Game game = new Game(new Board(2), new KInARow(2));

    @Operation
    public String play(@Param(name = "cell") int cell) {
      return game.play(cellAt(cell)).toString();
    }

    @Operation
    public String end(@Param(name = "cell") int how) {
      GameState end =
          switch (how) {
            case 0 -> game.agreeDraw();
            case 1 -> game.loseOnTime(Mark.X);
            default -> game.resign(Mark.values()[how - 2]);
          };
      return end.toString();
    }

    @Operation
    public boolean undo() {
      return game.undo();
    }

    @Operation
    public String pass() {
      return game.pass().toString();
    }

    @Operation
    public boolean redo() {
      return game.redo();
    }

    @Operation
    public boolean can(boolean undo) {
      return undo ? game.canUndo() : game.canRedo();
    }

    @Operation
    public String save() {
      return GameNotation.write(game);
    }
  }

  @Param(name = "cell", gen = IntGen.class, conf = "0:3")
  public static class Minesweeper {
    private final MinesweeperGame game = gameWithTheMineOppositeTheFirstClick();

    @Operation
    public String reveal(@Param(name = "cell") int cell) {
      return game.reveal(cellAt(cell)).toString();
    }

    @Operation
    public String chord(@Param(name = "cell") int cell) {
      return game.chord(cellAt(cell)).toString();
    }

    @Operation
    public void toggleFlag(@Param(name = "cell") int cell) {
      game.toggleFlag(cellAt(cell));
    }

    @Operation
    public boolean undo() {
      return game.undo();
    }

    @Operation
    public String view() {
      return game.view().toString();
    }

    @Operation
    public int remainingFlags() {
      return game.remainingFlags();
    }

    @Operation
    public String save() {
      return MinesweeperNotation.write(game);
    }
  }

  /** Timed clicks, which are kept even where they change nothing, with undo and redo. */
  @Param(name = "cell", gen = IntGen.class, conf = "0:3")
  public static class Clicks {
    private final MinesweeperGame game = gameWithTheMineOppositeTheFirstClick();

    @Operation
    public String play(Click.Kind kind, @Param(name = "cell") int cell) {
      return game.play(new Click(kind, cellAt(cell), cell / 2)).toString();
    }

    @Operation
    public boolean undo() {
      return game.undo();
    }

    @Operation
    public boolean redo() {
      return game.redo();
    }

    @Operation
    public boolean canRedo() {
      return game.canRedo();
    }

    @Operation
    public String clicks() {
      return game.clicks().toString();
    }

    @Operation
    public String statistics() {
      return game.statistics().toString();
    }
  }

  /** Checks the turn and plays in two steps, which another thread can come between. */
  @Param(name = "cell", gen = IntGen.class, conf = "0:3")
  public static class CheckThenAct {
    private final Game game = new Game(new Board(2), new KInARow(2));

    @Operation
    public boolean playX(@Param(name = "cell") int cell) {
      return game.turn() == Mark.X && game.play(cellAt(cell)).lastMove().isPresent();
    }
  }

  /** A game in which X has played, with a bot whose move shows which position it saw. */
  public static class Bots {
    private final Game game = new Game(new Board(2), new KInARow(2));

    public Bots() {
      game.play(cellAt(0));
    }

    /** A stale move changes nothing, so a caller who then asks again has made one call. */
    public String botPlaysO() {
      while (true) {
        try {
          return game.play(Mark.O, (board, mark) -> board.emptyCells().get(0)).toString();
        } catch (StaleMove overtaken) {
          // Ask again.
        }
      }
    }

    public String passO() {
      return game.pass(Mark.O).toString();
    }

    public boolean undo() {
      return game.undo();
    }

    public String save() {
      return GameNotation.write(game);
    }
  }

  /** A row of five cells, with the calls that the pairs make on it. */
  public abstract static class Row {
    final MinesweeperGame game;

    Row(MinesweeperGame game) {
      this.game = game;
    }

    public String revealSecond() {
      return game.reveal(new Cell(0, 1)).toString();
    }

    public String revealThird() {
      return game.reveal(new Cell(0, 2)).toString();
    }

    public String json() {
      return game.toMap().toString();
    }

    public String save() {
      return MinesweeperNotation.write(game);
    }
  }

  /** One of two lives is gone, and either reveal takes the other. */
  public static class LastLife extends Row {
    public LastLife() {
      super(new MinesweeperGame(Layout.parse("S***.")).withLives(2));
      game.reveal(new Cell(0, 3));
    }
  }

  /** After a first click on the last cell, each reveal drives the mine to the other of the two. */
  public static class MovingMine extends Row {
    public MovingMine() {
      super(new MinesweeperGame(Grid.rectangle(1, 5), 2, new Dodger()));
      game.reveal(new Cell(0, 4));
    }
  }

  private static final class Dodger implements MinePlacer {
    @Override
    public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
      return Set.of(new Cell(0, 1), new Cell(0, 3));
    }

    @Override
    public Optional<Mover> mover() {
      return Optional.of(
          (view, mines, cells) -> {
            Cell other = new Cell(0, 3 - cells.get(0).col());
            boolean free = view.tile(other).kind() == Tile.Kind.HIDDEN;
            return free ? Set.of(other, new Cell(0, 3)) : mines;
          });
    }
  }

  /** Such a game shows the order of its reveals. */
  private static MinesweeperGame gameWithTheMineOppositeTheFirstClick() {
    return new MinesweeperGame(
        new Difficulty(2, 2, 1),
        (grid, count, click) -> Set.of(new Cell(1 - click.row(), 1 - click.col())));
  }

  private static Cell cellAt(int cell) {
    return new Cell(cell / 2, cell % 2);
  }

  private static Throwable violation(Class<?> scenario, int movesBefore) {
    ModelCheckingOptions options =
        new ModelCheckingOptions()
            .iterations(30)
            .invocationsPerIteration(200)
            .threads(2)
            .actorsPerThread(3)
            .actorsBefore(movesBefore)
            .actorsAfter(2);
    return catchThrowable(() -> options.check(scenario));
  }

  @ParameterizedTest
  @ValueSource(classes = {TicTacToe.class, Endings.class, Minesweeper.class, Clicks.class})
  void bothGamesAreLinearizable(Class<?> game) {
    assertThat(violation(game, 1)).isNull();
  }

  static Stream<Arguments> pairs() {
    return Stream.of(
        Arguments.of(Bots.class, "botPlaysO", "botPlaysO"),
        Arguments.of(Bots.class, "botPlaysO", "undo"),
        Arguments.of(Bots.class, "passO", "passO"),
        Arguments.of(Bots.class, "passO", "botPlaysO"),
        Arguments.of(LastLife.class, "revealSecond", "revealThird"),
        Arguments.of(LastLife.class, "revealSecond", "json"),
        Arguments.of(MovingMine.class, "revealSecond", "revealThird"),
        Arguments.of(MovingMine.class, "revealSecond", "save"));
  }

  /** Two threads make one call each, and then the game is saved, which shows all of it. */
  @ParameterizedTest(name = "{0}: {1} and {2}")
  @MethodSource("pairs")
  void aRacingPairEndsAsOneOfItsTwoOrdersDoes(Class<?> game, String first, String second)
      throws NoSuchMethodException {
    ExecutionScenario race =
        new ExecutionScenario(
            List.of(), List.of(call(game, first), call(game, second)), call(game, "save"), null);
    ModelCheckingOptions options =
        new ModelCheckingOptions()
            .iterations(0)
            .invocationsPerIteration(1_000)
            .addCustomScenario(race);
    assertThat(catchThrowable(() -> options.check(game))).isNull();
  }

  private static List<Actor> call(Class<?> game, String method) throws NoSuchMethodException {
    return List.of(new Actor(game.getMethod(method), List.of()));
  }

  @Test
  void theCheckFindsARaceWhereThereIsOne() {
    assertThat(violation(CheckThenAct.class, 0)).hasMessageContaining("Invalid execution results");
  }
}
