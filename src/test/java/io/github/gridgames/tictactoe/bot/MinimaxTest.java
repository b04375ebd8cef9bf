package io.github.gridgames.tictactoe.bot;

import static io.github.gridgames.support.Refusals.assertCancelledByInterrupt;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames.Endgame;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinimaxTest {
  private static final WinStrategy CLASSIC = new ThreeInARow();

  static Stream<WinStrategy> classicRules() {
    return Stream.of(CLASSIC, CLASSIC::winner, new Misere(CLASSIC));
  }

  @ParameterizedTest
  @MethodSource("classicRules")
  void takesTheFastestWinAndTheSlowestLossInAll4520Positions(WinStrategy rules) {
    Map<Board, Mark> positions = new HashMap<>();
    collect(new Game(rules).state(), positions);
    assertThat(positions.size()).isEqualTo(4_520);
    PlainMinimax plain = new PlainMinimax(rules);
    MoveStrategy bot = new Minimax(rules, Endgames.AMPLE);
    positions.forEach(
        (board, turn) ->
            assertThat(plain.scoreAfter(board, turn, bot.choose(board, turn)))
                .as("%s", board)
                .isEqualTo(plain.score(board, turn)));
  }

  static void collect(GameState state, Map<Board, Mark> positions) {
    if (state instanceof InProgress open && positions.put(state.board(), open.turn()) == null) {
      state.board().emptyCells().forEach(cell -> collect(state.play(cell), positions));
    }
  }

  @Seeded
  void isPerfectInEndingsUnderEveryRule(@ForAll("endgames") Endgame endgame) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    Cell move =
        new Minimax(endgame.rules(), Endgames.AMPLE).choose(endgame.board(), endgame.turn());
    assertThat(plain.scoreAfter(endgame.board(), endgame.turn(), move))
        .isEqualTo(plain.score(endgame.board(), endgame.turn()));
  }

  @Test
  void neitherDawdlesNorGivesUp() {
    MoveStrategy bot = new Minimax(CLASSIC);
    assertThat(bot.choose(Games.after(4, 1, 6, 5).board(), Mark.X)).isEqualTo(Games.cell(2));
    assertThat(bot.choose(Games.after(0, 8, 6).board(), Mark.O)).isEqualTo(Games.cell(3));
    assertThat(bot).hasToString("Minimax[ThreeInARow[], 1 s]");
  }

  @Test
  void keepsTheValueOnMiddlingBoards() {
    WinStrategy four = new KInARow(4);
    Solver solver = new Solver(four, Endgames.AMPLE);
    MoveStrategy bot = new Minimax(four, Budget.ofSteps(100_000));
    Random random = new Random(1);
    for (int i = 0; i < 12; i++) {
      Board board = Endgames.fill(new Board(5), four, 19 + i % 4, random).orElseThrow();
      assertThat(solver.outcomes(board, Mark.X).get(bot.choose(board, Mark.X)))
          .as("%s", board)
          .isEqualTo(solver.outcome(board, Mark.X));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "...../X..../...O./O..../XOXX., DRAW",
    "....X/...../..O../.X..O/X...O, DRAW",
    "...../...../..X.X/.O.../XO..., WIN",
    "...../...../...../.OX../....X, WIN"
  })
  void aProofOverrulesTheMoveThatAShortSearchPrefers(String diagram, Outcome value) {
    WinStrategy four = new KInARow(4);
    Board board = Board.parse(diagram);
    Cell move = new Minimax(four, Budget.ofSteps(4_000)).choose(board, Mark.X);
    assertThat(new Solver(four, Endgames.AMPLE).outcomes(board, Mark.X)).containsEntry(move, value);
  }

  @Seeded
  void neverMissesAWinInOneOrANeededBlock(
      @ForAll("games") Game game, @ForAll @IntRange(min = 1, max = 300) int steps) {
    if (game.isOver()) {
      game.undo();
    }
    Board board = game.board();
    Cell move = new Minimax(game.rules(), Budget.ofSteps(steps)).choose(board, game.turn());
    Mark own = game.turn();
    Function<Mark, List<Cell>> winsFor =
        mark ->
            board.emptyCells().stream()
                .filter(
                    cell -> game.rules().winner(board.place(cell, mark)).equals(Optional.of(mark)))
                .toList();
    List<Cell> harmless =
        board.emptyCells().stream()
            .filter(cell -> game.rules().winner(board.place(cell, own)).isEmpty())
            .toList();
    assertThat(move)
        .isIn(
            Stream.of(
                    winsFor.apply(own), winsFor.apply(own.opponent()), harmless, board.emptyCells())
                .filter(cells -> !cells.isEmpty())
                .findFirst()
                .orElseThrow());
  }

  @Test
  void aMoveThatWasJustRefutedIsNotPlayed() {
    Board board = Board.parse("....O./X...X./....../.....X/O.....");
    Analysis analysis = new Minimax(new KInARow(4), Budget.ofSteps(500)).analyze(board, Mark.O);
    assertThat(analysis.move()).isNotEqualTo(new Cell(1, 2));
  }

  @Test
  void takesAWinInThreeBeforeAWinInFive() {
    Board board =
        Board.parse(
            """
            ...............
            ...............
            ...............
            ...O...........
            ........O......
            ....O.X..X.....
            ....X.......O..
            .....XX..OX....
            ...............
            ...XX..O.OO....
            .......O.......
            .....OX........
            ......X.....X..
            ...............
            ...............
            """);
    Analysis analysis = new Minimax(Gomoku.RULES).analyze(board, Mark.O);
    assertThat(analysis.move()).isEqualTo(new Cell(9, 8));
    assertThat(analysis.line()).hasSize(3);
  }

  @Test
  void whiteWinsByAFourThatBlackMayNotBlock() {
    // Black's block at h8 would be a double three.
    Board board = Gomoku.board("g8 i9 f8 j10 h7 k11 h6 a1 m13 a3 g7");
    Analysis analysis = new Minimax(new Renju(), Budget.ofSteps(200)).analyze(board, Mark.O);
    assertThat(analysis.proved()).isTrue();
    assertThat(analysis.line()).hasSize(3).endsWith(Gomoku.cell("h8"));
  }

  @Test
  void knowsThatSixDoesNotWinUnderExactlyFive() {
    Board board = Gomoku.board("c8 a1 d8 a2 f8 a3 g8 a4 h8 o15");
    Budget little = Budget.ofSteps(1);
    assertThat(new Minimax(Gomoku.RULES, little).choose(board, Mark.X))
        .isEqualTo(Gomoku.cell("e8"));
    assertThat(new Minimax(new ExactlyKInARow(5), little).choose(board, Mark.X))
        .isEqualTo(Gomoku.cell("a5"));
  }

  @Test
  void findsAWinByAChainOfFours() {
    // Every three of X is blocked on one side, and O has an open three: only fours will do.
    Board board =
        Board.parse(
            """
            ...............
            ...............
            ......O........
            ......X........
            ......X........
            ...............
            ..OXXX.........
            .......X.......
            ........X......
            .........O.....
            ...............
            ...............
            ...............
            .OOO...........
            ...............
            """);
    MoveStrategy bot = new Minimax(Gomoku.RULES, Budget.ofSteps(3_000));
    assertThat(Gomoku.playOut(new Game(board, Gomoku.RULES, Mark.X), bot, bot)).isWonBy(Mark.X);
  }

  @Test
  @Tag("slow")
  void moreThoughtBeatsLessAtGomoku() {
    MoveStrategy deep = new Minimax(Gomoku.RULES, Budget.ofSteps(20_000));
    MoveStrategy shallow = new Minimax(Gomoku.RULES, Budget.ofSteps(100));
    int wins =
        Gomoku.EVEN_OPENINGS.stream()
            .mapToInt(
                opening -> Gomoku.winsOfTwo(Gomoku.board(opening), Gomoku.RULES, deep, shallow))
            .sum();
    assertThat(wins).isGreaterThanOrEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({"9,4", "12,6", "19,7", "40,5"})
  void beatsRandomPlayAtOtherSizes(int size, int k) {
    for (WinStrategy rules : List.of(new KInARow(k), new ExactlyKInARow(k))) {
      assertThat(
              Gomoku.winsOfTwo(
                  new Board(size),
                  rules,
                  new Minimax(rules, Budget.ofSteps(1_500)),
                  new RandomMove(k)))
          .isEqualTo(2);
    }
  }

  /** Now and then random marks block every line that a bot begins. */
  @Test
  void nearlyAlwaysBeatsRandomPlayWithLinesTooLongForShapes() {
    int wins = 0;
    for (WinStrategy rules : List.of(new KInARow(15), new ExactlyKInARow(15))) {
      MoveStrategy bot = new Minimax(rules, Budget.ofSteps(1_500));
      for (int seed = 13; seed < 17; seed++) {
        wins += Gomoku.winsOfTwo(new Board(20), rules, bot, new RandomMove(seed));
      }
    }
    assertThat(wins).isGreaterThanOrEqualTo(14);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 15, 256})
  void choosesAnEmptyCellOnAnyBoardHoweverSmallTheBudget(int size) {
    Board board = new Board(size).place(new Cell(size / 2, size / 2), Mark.X);
    for (WinStrategy rules :
        List.of(Gomoku.RULES, new Misere(Gomoku.RULES), Gomoku.RULES::winner)) {
      for (Budget budget :
          List.of(
              Budget.of(Duration.ofNanos(1)),
              Budget.of(Duration.ofMillis(20)),
              Budget.ofSteps(1),
              Budget.ofSteps(30_000))) {
        assertThat(board).hasEmptyCell(new Minimax(rules, budget).choose(board, Mark.O));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 15, 256})
  void theStepsLimitHowManyPositionsAreEvaluated(int size) {
    Board board = new Board(size).place(new Cell(size / 2, size / 2), Mark.X);
    for (WinStrategy rules :
        List.of(Gomoku.RULES, new Misere(Gomoku.RULES), Gomoku.RULES::winner)) {
      for (int steps : List.of(1, 100, 1_000, 30_000)) {
        // An evaluation is paid for afterwards, so the last one may overdraw the budget.
        assertThat(evaluations(rules, board, steps)).isLessThanOrEqualTo(steps + 1);
      }
    }
  }

  @Test
  void ampleStepsAreSpentOnEvaluations() {
    Board board = new Board(15).place(new Cell(7, 7), Mark.X);
    assertThat(evaluations(Gomoku.RULES, board, 30_000)).isGreaterThan(1_000);
  }

  private static int evaluations(WinStrategy rules, Board board, int steps) {
    AtomicInteger count = new AtomicInteger();
    Minimax bot = new Minimax(rules, Budget.ofSteps(steps)).with(s -> count.incrementAndGet() % 7);
    assertThat(board).hasEmptyCell(bot.choose(board, Mark.O));
    return count.get();
  }

  @Test
  void aFinishedBoardIsRefused() {
    for (MoveStrategy bot :
        List.of(new Minimax(CLASSIC), new Minimax(CLASSIC::winner), Level.EASY.bot(CLASSIC))) {
      assertThatExceptionOfType(GameOver.class)
          .isThrownBy(() -> bot.choose(Board.parse("XXX/OO./..."), Mark.O))
          .withMessageContaining("X won");
      assertThatExceptionOfType(GameOver.class)
          .isThrownBy(() -> bot.choose(Board.parse("XOX/XOO/OXX"), Mark.O))
          .withMessageContaining("draw");
    }
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(() -> new RandomMove().choose(Board.parse("XO"), Mark.X));
  }

  @Test
  void anInterruptInMidSearchCancelsIt() {
    AtomicInteger calls = new AtomicInteger();
    WinStrategy interrupting =
        board -> {
          if (calls.incrementAndGet() == 100) {
            Thread.currentThread().interrupt();
          }
          return Optional.empty();
        };
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> new Minimax(interrupting, Endgames.AMPLE).choose(new Board(9), Mark.X));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(calls).hasValue(100);
    assertCancelledByInterrupt(() -> new Minimax(Gomoku.RULES).choose(new Board(15), Mark.X));
  }

  @Provide
  Arbitrary<Endgame> endgames() {
    return Endgames.withEmptyCells(9);
  }

  @Provide
  Arbitrary<Game> games() {
    return Games.underBuiltInRules(9);
  }
}
