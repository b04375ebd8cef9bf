package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.support.Games;
import io.github.gridgames.testkit.GridAssertions;
import io.github.gridgames.testkit.MinePlacerContract;
import io.github.gridgames.testkit.MoveStrategyContract;
import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The kit catches typical bugs, and draws the board when it does. */
class TestKitTest {
  static class MissesTheAntiDiagonal implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      List<Cell> antiDiagonal = List.of(new Cell(0, 2), new Cell(1, 1), new Cell(2, 0));
      WinStrategy right = new ThreeInARow();
      return board -> right.winner(board).filter(mark -> !right.line(board).equals(antiDiagonal));
    }
  }

  static class OnlyChecksX implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return board -> new ThreeInARow().winner(board).filter(Mark.X::equals);
    }
  }

  static class NeverFindsAWinner implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return board -> Optional.empty();
    }
  }

  static class AlwaysTakesTheCenter implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return (board, mark) -> new Cell(1, 1);
    }
  }

  static class BreaksItsPromiseToWin implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return (board, mark) -> board.emptyCells().get(0);
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  static class IgnoresTheFirstClick implements MinePlacerContract {
    @Override
    public MinePlacer placer() {
      return (grid, count, click) -> Set.copyOf(grid.cells().subList(0, count));
    }
  }

  static class PromisesLittle extends OnlyChecksX {
    @Override
    public boolean isSymmetric() {
      return false;
    }

    @Override
    public boolean treatsMarksAlike() {
      return false;
    }
  }

  static Stream<Arguments> bugs() {
    return Stream.of(
        Arguments.of(MissesTheAntiDiagonal.class, "which is a reflection of\n"),
        Arguments.of(OnlyChecksX.class, "which swaps the marks of\n"),
        Arguments.of(NeverFindsAWinner.class, "random games has a winner"),
        Arguments.of(
            AlwaysTakesTheCenter.class,
            "(1,1) to be an empty cell but the board is\n...\n.X.\n..."),
        Arguments.of(BreaksItsPromiseToWin.class, "takesAWinInOneIfItPromisesTo"),
        Arguments.of(
            IgnoresTheFirstClick.class, "1 mines after a first click at (0,0)\nrectangle "));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aContractCatchesTheBugAndShrinksItsExample(Class<?> buggy, String message) {
    assertThat(TestRuns.failures(buggy))
        .anySatisfy(failure -> assertThat(failure).contains(message));
  }

  @Test
  void aCheckOfWhatIsNotPromisedShowsAsSkipped() {
    assertThat(TestRuns.skips(AlwaysTakesTheCenter.class))
        .singleElement()
        .asString()
        .startsWith("takesAWinInOneIfItPromisesTo")
        .endsWith("takesWins() is false");
    assertThat(TestRuns.skips(PromisesLittle.class))
        .satisfiesExactlyInAnyOrder(
            skip -> assertThat(skip).endsWith("isSymmetric() is false"),
            skip -> assertThat(skip).endsWith("treatsMarksAlike() is false"));
  }

  @Test
  void aFailedAssertionDrawsTheBoard() {
    Game game = Games.after(4);
    MinesweeperGame mines = new MinesweeperGame(Layout.parse("S*."));
    Map<Runnable, String> drawings =
        Map.of(
            () -> GridAssertions.assertThat(game).isWonBy(Mark.X),
                "X to have won, but after [(1,1)]: O to move\n...\n.X.\n...",
            () -> GridAssertions.assertThat(game).isDrawn(), "a draw",
            () -> GridAssertions.assertThat(game).hasTurn(Mark.X), "X to have the turn",
            () -> GridAssertions.assertThat(game).looksLike("X"),
                "the board\nX\nbut the board is\n...\n.X.\n...",
            () -> GridAssertions.assertThat(game.board()).hasMark(new Cell(1, 1), Mark.O),
                "O at (1,1)",
            () -> GridAssertions.assertThat(game.board()).hasEmptyCell(new Cell(3, 3)),
                "(3,3) to be an empty cell",
            () -> GridAssertions.assertThat(mines).hasState(MinesweeperState.WON),
                "shows\n1..\nThe mines are\nS*.",
            () -> GridAssertions.assertThat(mines).looksLike("1F."), "the view\n1F.\nbut");
    drawings.forEach(
        (assertion, drawing) ->
            assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(assertion::run)
                .satisfies(
                    failure ->
                        assertThat(failure.getMessage().replace(System.lineSeparator(), "\n"))
                            .contains(drawing)));
  }
}
