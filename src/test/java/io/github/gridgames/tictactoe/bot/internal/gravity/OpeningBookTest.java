package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.Outcome.DRAW;
import static io.github.gridgames.tictactoe.bot.Outcome.LOSS;
import static io.github.gridgames.tictactoe.bot.Outcome.WIN;
import static io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook.SOME_WIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningBookTest {
  private static final Puzzle EMPTY = Puzzle.connectFour("");
  private static final WinStrategy RULES = EMPTY.rules();
  private static final OpeningBook BOOK = OpeningBook.of(4, EMPTY.board());

  /** As the manual promises. */
  private static final int EXACT_MARKS = 8;

  /** Too few for any search of an early position. */
  private static final Budget LOOK_UP = Budget.ofSteps(100);

  @ParameterizedTest
  @CsvSource({"8, 20", "9, 5", "11, 5", "13, 5"})
  void agreesWithASearchThatHasNoBook(int marks, int wanted) {
    Random random = new Random(marks);
    List<Integer> inBook = new ArrayList<>();
    List<Integer> searched = new ArrayList<>();
    while (searched.size() < wanted) {
      BitPosition position = bitsOf(random(marks, random));
      int value = BOOK.find(position.mover(), position.waiter());
      if (value != OpeningBook.ABSENT) {
        try {
          searched.add(search(position, marks <= EXACT_MARKS));
          inBook.add(value);
        } catch (BudgetExceeded tooSlowForATest) {
          // Another position takes its place.
        }
      }
    }
    assertThat(inBook).isEqualTo(searched);
  }

  private static int search(BitPosition position, boolean exactly) {
    GravitySolver solver = new GravitySolver(4, EMPTY.board(), 1 << 22, OpeningBook.EMPTY);
    Meter meter = new Meter(Budget.ofSteps(100_000));
    return exactly
        ? solver.score(position, -SOME_WIN, SOME_WIN, meter)
        : SOME_WIN * Integer.signum(solver.score(position, -1, 1, meter));
  }

  @Test
  void anEarlyPositionIsWorthItsBestMove() {
    Random random = new Random(1);
    SlowGravity rules = new SlowGravity(4);
    for (int i = 0; i < 400; i++) {
      int marks = i % EXACT_MARKS;
      Puzzle puzzle = random(marks, random);
      int best = Integer.MIN_VALUE;
      for (Cell move : puzzle.moves()) {
        boolean wins = rules.wins(puzzle.board(), puzzle.turn(), move);
        best = Math.max(best, wins ? (43 - marks) / 2 : -valueOf(puzzle.after(move)));
      }
      assertThat(valueOf(puzzle)).isEqualTo(best).isBetween(-21, 21);
    }
  }

  /** As Allen and Allis proved in 1988. */
  @Test
  void onlyTheMiddleColumnWinsAndOnlyItsNeighborsDraw() {
    assertThat(new Solver(RULES, LOOK_UP).outcomes(EMPTY.state()).values())
        .containsExactly(LOSS, LOSS, DRAW, WIN, DRAW, LOSS, LOSS);
  }

  @Test
  void theOutcomesAfterEightMarksNeedNoSearch() {
    Random random = new Random(3);
    for (int i = 0; i < 50; i++) {
      Puzzle puzzle = random(EXACT_MARKS, random);
      assertThat(new Solver(RULES, LOOK_UP).outcomes(puzzle.state()))
          .containsOnlyKeys(puzzle.moves());
    }
  }

  /** Without the positions that follow a fairly slow one, it takes three million steps. */
  @Test
  void aPositionOfMarksAtTheEdgesIsWithinEasyReach() {
    Puzzle puzzle = Puzzle.connectFour("522716621");

    assertThat(new Solver(RULES, Budget.ofSteps(1_500_000)).outcomes(puzzle.state()))
        .containsOnlyKeys(puzzle.moves());
  }

  @Test
  void anAnalysisOfTheEmptyBoardPlaysTheWinOutToMove41() {
    Analysis analysis = EMPTY.analyze(5_000_000);

    assertThat(analysis.score()).isEqualTo(1);
    assertThat(analysis.line()).hasSize(41).startsWith(new Cell(5, 3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "41", "42", "43", "44", "45", "46", "47"})
  void theStrongestBotsKeepAnEarlyWin(String columns) {
    Puzzle puzzle = Puzzle.connectFour(columns);
    Map<Cell, Outcome> outcomes = new Solver(RULES, LOOK_UP).outcomes(puzzle.state());

    assertThat(List.of(new Minimax(RULES, LOOK_UP), Level.BEST.bot(RULES, 1)))
        .extracting(bot -> outcomes.get(bot.choose(puzzle.state())))
        .containsOnly(WIN);
  }

  @Test
  void chooseAndAnalyzeAgreeAmongEqualMoves() {
    Random random = new Random(2);
    Minimax bot = new Minimax(RULES, Budget.ofSteps(2_000));
    for (int i = 0; i < 80; i++) {
      Puzzle puzzle = random(i % EXACT_MARKS, random);
      assertThat(bot.choose(puzzle.state())).isEqualTo(puzzle.analyze(2_000).move());
    }
  }

  @Test
  void bestVariesItsChoiceAmongEqualMoves() {
    Puzzle symmetric = Puzzle.connectFour("44444");

    assertThat(
            LongStream.range(0, 20)
                .mapToObj(seed -> Level.BEST.bot(RULES, seed).choose(symmetric.state()))
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @Test
  void bestWinsAsTheFirstPlayer() {
    Game game = new Game(new Board(6, 7), RULES);
    MoveStrategy best = Level.BEST.bot(RULES, 1);
    MoveStrategy rival = Level.withSkill(17, RULES, 1);
    while (!game.isOver()) {
      game.play(game.turn(), game.turn() == Mark.X ? best : rival);
    }

    assertThat(game.winner()).contains(Mark.X);
  }

  @Test
  void theFileIsSmall() throws IOException {
    try (InputStream file = BookFile.class.getResourceAsStream(BookFile.NAME)) {
      assertThat(file.readAllBytes().length).isLessThanOrEqualTo(600_000);
    }
  }

  /** No game ends on the way. */
  private static Puzzle random(int marks, Random random) {
    SlowGravity rules = new SlowGravity(4);
    Puzzle puzzle = EMPTY;
    for (int played = 0; played < marks; ) {
      Cell move = puzzle.moves().get(random.nextInt(puzzle.moves().size()));
      if (!rules.wins(puzzle.board(), puzzle.turn(), move)) {
        puzzle = puzzle.after(move);
        played++;
      }
    }
    return puzzle;
  }

  private static BitPosition bitsOf(Puzzle puzzle) {
    return BitPosition.of(OpeningBook.GRID, puzzle.board(), puzzle.turn());
  }

  private static int valueOf(Puzzle puzzle) {
    BitPosition position = bitsOf(puzzle);
    return BOOK.find(position.mover(), position.waiter());
  }
}
