package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
  private static final WinStrategy CLASSIC = new ThreeInARow();

  @Test
  void bestKeepsTheValueOfEvery3x3Position() {
    for (WinStrategy rules : List.of(CLASSIC, CLASSIC::winner)) {
      Map<Board, Mark> positions = new HashMap<>();
      MinimaxTest.collect(new Game(rules).state(), positions);
      PlainMinimax plain = new PlainMinimax(rules);
      MoveStrategy bot = Level.BEST.bot(rules, 1);
      positions.forEach(
          (board, turn) ->
              assertThat(plain.scoreAfter(board, turn, bot.choose(board, turn)))
                  .isEqualTo(plain.score(board, turn)));
    }
  }

  @Test
  void aChildWhoOnlyWinsAndBlocksOftenBeatsEasy() {
    MoveStrategy random = new RandomMove(1);
    MoveStrategy child =
        (board, mark) ->
            Stream.of(mark, mark.opponent())
                .flatMap(
                    side ->
                        board.emptyCells().stream()
                            .filter(cell -> CLASSIC.winner(board.place(cell, side)).isPresent()))
                .findFirst()
                .orElseGet(() -> random.choose(board, mark));
    MoveStrategy easy = Level.EASY.bot(CLASSIC, 1);
    assertThat(
            IntStream.range(0, 100)
                .map(i -> Gomoku.winsOfTwo(new Board(3), CLASSIC, child, easy))
                .sum())
        .isGreaterThan(60);
  }

  @ParameterizedTest
  @CsvSource({"15,15,5", "11,11,4", "21,21,7", "9,41,6", "41,41,5"})
  void everyBotOpensInTheMiddleOfALargeBoard(int rows, int cols, int k) {
    WinStrategy rules = new KInARow(k);
    for (MoveStrategy bot :
        List.of(
            Level.EASY.bot(rules, 1),
            Level.MEDIUM.bot(rules, 1),
            Level.HARD.bot(rules, 1),
            new Minimax(rules, Budget.ofSteps(5_000)))) {
      Cell first = bot.choose(new Board(rows, cols), Mark.X);
      assertThat(Math.abs(first.row() - rows / 2) + Math.abs(first.col() - cols / 2))
          .as("%s", bot)
          .isLessThanOrEqualTo(1);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MEDIUM", "HARD"})
  void anOpenThreeIsAlwaysMadeAnOpenFour(Level level) {
    Board board = Gomoku.board("h8 h9 i8 g10 j8 k11");
    for (WinStrategy rules : List.of(Gomoku.RULES, new Renju(), Gomoku.RULES::winner)) {
      MoveStrategy bot = level.bot(rules, 1);
      assertThat(Stream.generate(() -> bot.choose(board, Mark.X)).limit(20))
          .isSubsetOf(Gomoku.cell("g8"), Gomoku.cell("k8"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 6, 9, 13})
  void fromMediumUpAFourIsBlockedUnderALambdaOnAnyBoard(int skill) {
    for (int size : List.of(19, 40)) {
      Board board = new Board(size);
      for (int i = 0; i < 4; i++) {
        board =
            board
                .place(new Cell(size - 1, size - 1 - i), Mark.X)
                .place(new Cell(2 * i, 3 * i), Mark.O);
      }
      MoveStrategy bot = Level.withSkill(skill, Gomoku.RULES::winner, size);
      for (int i = 0; i < 3; i++) {
        assertThat(bot.choose(board, Mark.O)).isEqualTo(new Cell(size - 1, size - 5));
      }
    }
  }

  @Test
  void everyBotKeepsToTheRules() {
    Map<WinStrategy, Board> games =
        Map.of(
            new Renju(), new Board(9),
            new Gravity(new KInARow(4)), new Board(6, 7),
            new Gravity(new ExactlyKInARow(3)), new Board(4, 5),
            new Misere(new Gravity(new KInARow(3))), new Board(4, 4));
    games.forEach(
        (rules, board) -> {
          for (int skill = 0; skill < 14; skill++) {
            MoveStrategy bot = Level.withSkill(skill, rules, skill);
            Game game =
                Gomoku.playOut(
                    new Game(board, rules),
                    bot,
                    skill % 2 == 0 ? bot : new RandomMove(rules, skill));
            assertThat(game.moves()).hasSizeGreaterThan(4);
          }
        });
  }

  @Test
  void theEndsOfTheSkillsAreEasyAndBest() {
    assertThat(sixGames(Level.withSkill(0, CLASSIC, 3)))
        .isEqualTo(sixGames(Level.EASY.bot(CLASSIC, 3)));
    assertThat(sixGames(Level.withSkill(20, CLASSIC, 3)))
        .isEqualTo(sixGames(Level.BEST.bot(CLASSIC, 3)));
  }

  @Test
  void randomMoveIsUniformAmongLegalMoves() {
    MoveStrategy bot = new RandomMove(new Gravity(CLASSIC), 1);
    Board board = new Board(20, 2).place(new Cell(19, 0), Mark.X);
    assertThat(
            Stream.generate(() -> bot.choose(board, Mark.O))
                .limit(2_000)
                .collect(Collectors.groupingBy(cell -> cell, Collectors.counting())))
        .containsOnlyKeys(new Cell(18, 0), new Cell(19, 1))
        .allSatisfy((cell, count) -> assertThat(count).isBetween(920L, 1_080L));
  }

  @Test
  void easyStaysWhereThePlayIs() {
    MoveStrategy easy = Level.EASY.bot(Gomoku.RULES, 1);
    List<Cell> moves =
        Gomoku.playOut(new Game(Gomoku.board("h8"), Gomoku.RULES), easy, easy).moves();
    for (int i = 1; i < moves.size(); i++) {
      Cell move = moves.get(i);
      assertThat(moves.subList(0, i))
          .anyMatch(
              other ->
                  Math.abs(other.row() - move.row()) <= 4
                      && Math.abs(other.col() - move.col()) <= 4);
    }
  }

  @ParameterizedTest
  @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
  void aLevelBeatsTheOneBelowAtGomoku(Level higher, Level lower) {
    MoveStrategy strong = higher.bot(Gomoku.RULES, 1);
    MoveStrategy weak = lower.bot(Gomoku.RULES, 2);
    int wins =
        Gomoku.EVEN_OPENINGS.stream()
            .mapToInt(
                opening -> Gomoku.winsOfTwo(Gomoku.board(opening), Gomoku.RULES, strong, weak))
            .sum();
    assertThat(wins).isGreaterThanOrEqualTo(9);
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void gamesVaryAndRepeatFromASeed(Level level) {
    for (WinStrategy rules : List.of(CLASSIC, CLASSIC::winner)) {
      assertThat(sixGames(level.bot(rules, 7)))
          .isEqualTo(sixGames(level.bot(rules, 7)))
          .isNotEqualTo(sixGames(level.bot(rules, 8)));
      assertThat(new HashSet<>(sixGames(level.bot(rules, 7)))).hasSizeGreaterThan(2);
    }
  }

  @Test
  void randomMoveIsUniformAndRepeatsFromASeed() {
    assertThat(sixGames(new RandomMove(1)))
        .isEqualTo(sixGames(new RandomMove(1)))
        .doesNotHaveDuplicates();
    assertThat(sixGames(new RandomMove())).isNotEqualTo(sixGames(new RandomMove()));
    MoveStrategy bot = new RandomMove(1);
    Board board = Board.parse("X../.O./...");
    Map<Cell, Long> picks =
        Stream.generate(() -> bot.choose(board, Mark.X))
            .limit(14_000)
            .collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
    assertThat(picks.values())
        .hasSize(7)
        .allSatisfy(count -> assertThat(count).isBetween(1_850L, 2_150L));
  }

  private static List<List<Cell>> sixGames(MoveStrategy bot) {
    return Stream.generate(() -> Gomoku.playOut(new Game(CLASSIC), bot, bot).moves())
        .limit(6)
        .toList();
  }
}
