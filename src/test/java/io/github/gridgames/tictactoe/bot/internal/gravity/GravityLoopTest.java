package io.github.gridgames.tictactoe.bot.internal.gravity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(tries = 100)
class GravityLoopTest {
  private static Meter steps(long steps) {
    return new Meter(Budget.ofSteps(steps));
  }

  private static Analysis best(InnerLoop loop, RootMoves moves, int steps) {
    new Root(moves, meter -> loop, steps(steps)).analyze(1, () -> {});
    boolean proved = moves.isSettled() && moves.first().isPlayedOut(moves.state());
    int score = moves.first().score();
    double points = proved ? (Integer.signum(score) + 1) / 2.0 : Scores.pointsOf(score);
    return new Analysis(moves.first().line(), points, proved);
  }

  private static Analysis withoutBook(Puzzle puzzle, int steps) {
    InnerLoop loop = GravityLoop.of(4, puzzle.board(), OpeningBook.EMPTY, false, 0, steps(1));
    return best(
        loop,
        RootMoves.of(puzzle.state(), puzzle.moves(), puzzle.state().legalMoves().size()),
        steps);
  }

  @Seeded
  void provesTheBestOfTheMovesLeftToItWithTheSolversHelp(@ForAll long seed) {
    checkAgainstTwin(Puzzle.small(seed), new Random(seed));
  }

  @Seeded
  void provesTheBestOfTheMovesLeftToItOnBoardsTooLargeForTheSolver(@ForAll long seed) {
    Random random = new Random(seed);
    int k = 4 + random.nextInt(3);
    int rows = 4 + random.nextInt(5);
    checkAgainstTwin(Puzzle.filled(k, rows, 13, 1 + random.nextInt(9), random), random);
  }

  /** One loop is asked again and again, with more steps each time. */
  private static void checkAgainstTwin(Puzzle puzzle, Random random) {
    List<Cell> moves = new ArrayList<>(puzzle.moves());
    Collections.shuffle(moves, random);
    List<Cell> left = moves.subList(random.nextInt(Math.min(3, moves.size())), moves.size());
    SlowGravity twin = new SlowGravity(puzzle.k());
    int best =
        left.stream()
            .mapToInt(m -> twin.valueOf(puzzle.board(), puzzle.turn(), m))
            .max()
            .orElseThrow();
    int empties = puzzle.board().emptyCells().size();
    InnerLoop loop =
        GravityLoop.of(
            puzzle.k(), puzzle.board(), OpeningBook.EMPTY, false, random.nextInt(2), steps(1));

    for (int steps : new int[] {1, 1 + random.nextInt(300), 1_000_000}) {
      Analysis analysis =
          best(loop, RootMoves.of(puzzle.state(), left, puzzle.state().legalMoves().size()), steps);

      assertThat(left).contains(analysis.move());
      twin.assertPlaysOut(puzzle.board(), puzzle.turn(), analysis);
      int value = twin.valueOf(puzzle.board(), puzzle.turn(), analysis.move());
      if (analysis.proved() || steps == 1_000_000) {
        assertThat(analysis.proved()).isTrue();
        assertThat(analysis.score()).isEqualTo(SlowGravity.points(best));
        assertThat(analysis.score()).isEqualTo(SlowGravity.points(value));
      }
      boolean missesAWinInOne = best == empties && value < best;
      boolean needlesslyLosesAtOnce = value < 0 && value == 1 - empties && value < best;
      assertThat(missesAWinInOne || needlesslyLosesAtOnce).isFalse();
    }
  }

  @Test
  void provesMiddleGamesOfConnectFourAsTheSolverDoes() {
    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      Puzzle puzzle = Puzzle.filled(4, 6, 7, 26, random);
      Analysis exact =
          new Solver(puzzle.rules(), Budget.ofSteps(5_000_000)).bestPlay(puzzle.state());
      Analysis analysis = puzzle.analyze(5_000_000);
      assertThat(analysis.proved()).isTrue();
      assertThat(analysis.score()).isEqualTo(exact.score());
      new SlowGravity(puzzle.k()).assertPlaysOut(puzzle.board(), puzzle.turn(), analysis);
      if (exact.score() != 0.5) {
        assertThat(analysis.line()).hasSameSizeAs(exact.line());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 200, 256})
  void searchesTheLargestBoardInTheLeastMemory(int k) {
    Puzzle puzzle = Puzzle.filled(k, 256, 256, 256 * 256 - 10, new Random(k));
    Budget least = Budget.ofSteps(50_000).withMemory(65_536);
    Analysis analysis = new Minimax(puzzle.rules(), least).analyze(puzzle.board(), puzzle.turn());
    assertThat(analysis.line()).hasSizeGreaterThan(1);
    new SlowGravity(k).assertPlaysOut(puzzle.board(), puzzle.turn(), analysis);
  }

  @Test
  void provesAWinInThreeOnAWideBoard() {
    Board board = new Board(20, 100);
    for (int col : new int[] {70, 71}) {
      board = board.place(new Cell(19, col), Mark.O).place(new Cell(18, col), Mark.X);
    }
    Puzzle puzzle = new Puzzle(4, board, Mark.O);

    Analysis analysis = puzzle.analyze(5_000);

    assertThat(analysis.score()).isEqualTo(1);
    assertThat(analysis.line()).hasSize(3);
  }

  @Test
  void opensInTheMiddleWithAnEvenScoreWithoutTheBook() {
    Puzzle empty = Puzzle.connectFour("");

    Analysis analysis = withoutBook(empty, 5_000);

    assertThat(analysis.move()).isEqualTo(new Cell(5, 3));
    assertThat(analysis.score()).isBetween(0.4, 0.7);
    assertThat(analysis).isEqualTo(withoutBook(empty, 5_000));
  }

  /** Where at most two columns win, a random move would find one in a fifth of the positions. */
  @Test
  void mostlyFindsTheBooksWinningMoveWithoutTheBook() {
    Random random = new Random(1);
    int found = 0;
    for (int asked = 0; asked < 60; ) {
      Puzzle puzzle =
          Puzzle.connectFour(
              random
                  .ints(2 + random.nextInt(5), 1, 8)
                  .mapToObj(String::valueOf)
                  .collect(joining()));
      Map<Cell, Outcome> outcomes =
          new Solver(puzzle.rules(), Budget.ofSteps(5_000_000)).outcomes(puzzle.state());
      int wins = Collections.frequency(outcomes.values(), Outcome.WIN);
      if (wins == 1 || wins == 2) {
        asked++;
        found += outcomes.get(withoutBook(puzzle, 5_000).move()) == Outcome.WIN ? 1 : 0;
      }
    }
    assertThat(found).isGreaterThan(40);
  }

  @Test
  void noiseVariesTheChoiceAmongEqualMoves() {
    Puzzle empty = new Puzzle(4, new Board(6, 8), Mark.X);

    assertThat(
            LongStream.rangeClosed(1, 20)
                .mapToObj(
                    noise ->
                        GravityLoop.of(4, empty.board(), OpeningBook.EMPTY, false, noise, steps(1)))
                .map(
                    loop ->
                        best(
                                loop,
                                RootMoves.of(
                                    empty.state(),
                                    empty.moves(),
                                    empty.state().legalMoves().size()),
                                500)
                            .move()
                            .col()))
        .contains(3, 4)
        .doesNotContain(0, 7);
  }

  @Test
  void ranksLastAMoveUnderTheOtherSidesWinningCell() {
    Board board =
        Board.parse(
            """
            .......
            .......
            OOO....
            XXO.X.X
            """);
    Puzzle puzzle = new Puzzle(4, board, Mark.X);
    RootMoves moves =
        RootMoves.of(puzzle.state(), puzzle.moves(), puzzle.state().legalMoves().size());
    GravityLoop.of(4, board, OpeningBook.EMPTY, false, 0, steps(1)).open(moves, steps(1));
    assertThat(moves).extracting(RootMove::cell).hasSize(7).endsWith(new Cell(3, 3));
  }

  @Test
  void moreStepsWinMoreGames() {
    double points = 0;
    for (int game = 0; game < 14; game++) {
      Puzzle puzzle = Puzzle.connectFour("" + (1 + game / 2 % 7) + 4);
      Mark stronger = game % 2 == 0 ? Mark.X : Mark.O;
      Analysis last;
      do {
        last = withoutBook(puzzle, puzzle.turn() == stronger ? 2_000 : 20);
        puzzle = puzzle.after(last.move());
      } while (!last.proved());
      points += puzzle.turn() == stronger ? 1 - last.score() : last.score();
    }
    assertThat(points).isGreaterThan(10);
  }
}
