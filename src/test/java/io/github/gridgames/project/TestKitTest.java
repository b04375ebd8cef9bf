package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.support.Games;
import io.github.gridgames.testkit.GridAssertions;
import io.github.gridgames.testkit.MinePlacerContract;
import io.github.gridgames.testkit.MoveStrategyContract;
import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  static class IgnoresGravity implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return new RandomMove(1);
    }

    @Override
    public WinStrategy rules() {
      return new Gravity(new ThreeInARow());
    }
  }

  static class ObeysGravity extends IgnoresGravity {
    @Override
    public MoveStrategy bot() {
      return new Minimax(rules(), Budget.ofSteps(1_000));
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  /** It forbids the center once it has seen a mark there, and an undo cannot tell it otherwise. */
  static class RemembersTheGame implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      Cell center = new Cell(1, 1);
      return new WinStrategy() {
        private boolean taken;

        @Override
        public Optional<Mark> winner(Board board) {
          taken |= board.markAt(center).isPresent();
          return new ThreeInARow().winner(board);
        }

        @Override
        public boolean allows(Board board, Cell cell, Mark mark) {
          return !(taken && cell.equals(center));
        }
      };
    }
  }

  static class FallingMarks implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new Gravity(new ThreeInARow());
    }
  }

  static class BreaksItsPromiseToOpen implements MinePlacerContract {
    @Override
    public MinePlacer placer() {
      return new MinePlacer() {
        @Override
        public Set<Cell> place(Grid grid, int count, Cell click) {
          return new RandomPlacer(1, FirstClick.SAFE_CELL).place(grid, count, click);
        }

        @Override
        public boolean promisesOpening() {
          return true;
        }
      };
    }
  }

  static class SetsUpItsPlacerLate implements MinePlacerContract {
    private MinePlacer placer;

    @BeforeTry
    void setUp() {
      placer = new RandomPlacer(1);
    }

    @Override
    public MinePlacer placer() {
      return placer;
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
        Arguments.of(IgnoresGravity.class, "whether the rules allow X's move"),
        Arguments.of(RemembersTheGame.class, "legal moves, on coming back to\n"),
        Arguments.of(BreaksItsPromiseToOpen.class, "the mines around the first click"),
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

  @ParameterizedTest
  @ValueSource(classes = {ObeysGravity.class, FallingMarks.class, SetsUpItsPlacerLate.class})
  void aSoundStrategyPassesItsContract(Class<?> sound) {
    assertThat(TestRuns.failures(sound)).isEmpty();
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
