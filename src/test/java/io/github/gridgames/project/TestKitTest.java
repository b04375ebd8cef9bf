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
import io.github.gridgames.testkit.VariantContract;
import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.variant.Vanishing;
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
      return (board, mark) -> board.emptyCells().get(0);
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

  /** Its shortcut leaves out the last cell. */
  static class ListsTooFewMoves implements VariantContract {
    @Override
    public Variant rules() {
      return new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new ThreeInARow().winner(board);
        }

        @Override
        public List<Cell> legalMoves(InProgress state) {
          return state.board().emptyCells().stream().limit(8).toList();
        }
      };
    }
  }

  /** It counts the moves itself, and never looks for a winner after one. */
  static class CountsTheMoves implements VariantContract {
    @Override
    public Variant rules() {
      return new Variant() {
        private int moves;

        @Override
        public Optional<Mark> winner(Board board) {
          return new ThreeInARow().winner(board);
        }

        @Override
        public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
          return Optional.empty();
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          return ++moves % 2 == 0 ? Mark.X : Mark.O;
        }
      };
    }
  }

  static class NeedsAnotherBoard implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new Vanishing(4, new KInARow(4));
    }
  }

  static Stream<Arguments> bugs() {
    return Stream.of(
        bug(MissesTheAntiDiagonal.class, "which is a reflection of\n", "override isSymmetric()"),
        bug(OnlyChecksX.class, "which swaps the marks of\n", "override treatsMarksAlike()"),
        bug(NeverFindsAWinner.class, "random games has a winner", "override isWonByChance()"),
        bug(NeedsAnotherBoard.class, "override emptyBoard()", "implement VariantContract"),
        bug(RemembersTheGame.class, "legal moves, on coming back to\n"),
        bug(ListsTooFewMoves.class, "beside the cells allowed", "reflected"),
        bug(CountsTheMoves.class, "played again", "with O first", "override endsOnAWonBoard()"),
        bug(AlwaysTakesTheCenter.class, "the legal moves on\n...\n.X.\n..."),
        bug(IgnoresGravity.class, "X's move, beside the legal", "override playsOutOfTurn()"),
        bug(BreaksItsPromiseToWin.class, "override takesWins()"),
        bug(
            BreaksItsPromiseToOpen.class,
            "the mines around the first click",
            "override promisesOpening()"),
        bug(
            IgnoresTheFirstClick.class,
            "1 mines after a first click at (0,0)\nrectangle ",
            "override grids() or maxMines(grid)"));
  }

  private static Arguments bug(Class<?> buggy, String... messages) {
    return Arguments.of(buggy, List.of(messages));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aContractCatchesTheBugShrinksItsExampleAndSaysHowToGoOn(
      Class<?> buggy, List<String> messages) {
    assertThat(String.join("\n", TestRuns.failures(buggy))).contains(messages);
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
