package io.github.gridgames.tictactoe.bot.internal.ownrules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetLearnerTest {
  private static final WinStrategy SQUARE =
      board ->
          Stream.of(Mark.values())
              .filter(
                  mark ->
                      board.cellsOf(mark).stream()
                          .anyMatch(cell -> board.cellsOf(mark).containsAll(square(cell))))
              .findFirst();

  private static List<Cell> square(Cell corner) {
    int row = corner.row();
    int col = corner.col();
    return List.of(new Cell(row, col + 1), new Cell(row + 1, col), new Cell(row + 1, col + 1));
  }

  private static WinningSets learn(WinStrategy rules, Board board) {
    return new SetMemory(RuleDescriptor.of(rules), true).recall(board, Positions.ample());
  }

  @ParameterizedTest
  @CsvSource({"15, 15, 5, 572", "6, 7, 4, 69", "3, 3, 3, 8", "2, 9, 3, 14"})
  void findsEveryLineBehindALambda(int rows, int cols, int k, int lines) {
    WinningSets sets = learn(new KInARow(k)::winner, new Board(rows, cols));
    for (int side = 0; side < 2; side++) {
      assertThat(sets.of(side)).hasSize(lines).allMatch(set -> set.length == k);
    }
  }

  @Test
  void findsOtherShapesAndThoseOfOneSideAlone() {
    WinStrategy rules =
        board -> SQUARE.winner(board).or(() -> board.markAt(new Cell(0, 0)).filter(Mark.O::equals));
    WinningSets sets = learn(rules, new Board(5));
    assertThat(sets.of(Position.X)).hasSize(16);
    assertThat(sets.of(Position.O)).contains(new int[] {0});
  }

  @Test
  void findsNoneWhereLinesLoseOrTheRuleRefusesOddBoards() {
    assertThat(learn(new Misere(new KInARow(3))::winner, new Board(5)).count()).isZero();
    WinStrategy strict =
        board -> {
          if (board.cellsOf(Mark.X).size() > board.cellsOf(Mark.O).size() + 1) {
            throw new IllegalArgumentException("X has moved twice");
          }
          return new KInARow(4).winner(board);
        };
    assertThat(learn(strict, new Board(6)).count()).isZero();
    MoveStrategy bot = Level.HARD.bot(strict, 1);
    assertThat(Gomoku.playOut(new Game(new Board(6), strict), bot, new RandomMove(1)).winner())
        .contains(Mark.X);
  }

  @Test
  void whatWasLearnedBeforeChangesNoAnswerInSteps() {
    Board board = Gomoku.board("h8 h9 i9 g7");
    for (int steps : List.of(3_000, 8_000, 14_000, 30_000)) {
      Minimax bot = new Minimax(Gomoku.RULES::winner, Budget.ofSteps(steps));
      Analysis first = bot.analyze(board, Mark.X);
      bot.choose(new Board(15), Mark.O);
      assertThat(bot.analyze(board, Mark.X)).isEqualTo(first);
    }
  }

  @Test
  @Tag("strength")
  void behindALambdaItBeatsTheBuiltInMedium() {
    MoveStrategy blind = Level.withSkill(15, Gomoku.RULES::winner, 1);
    MoveStrategy medium = Level.MEDIUM.bot(Gomoku.RULES, 1);
    assertThat(
            Gomoku.EVEN_OPENINGS.stream()
                .limit(3)
                .mapToInt(
                    opening -> Gomoku.winsOfTwo(Gomoku.board(opening), Gomoku.RULES, blind, medium))
                .sum())
        .isGreaterThanOrEqualTo(5);
  }

  @Test
  void withoutShapesRandomGamesFindTheWay() {
    // Whoever holds more of the last row when the board is full wins.
    WinStrategy majority =
        board ->
            Stream.of(Mark.values())
                .filter(
                    mark ->
                        board.isFull()
                            && board.cellsOf(mark).stream().filter(cell -> cell.row() == 4).count()
                                > 2)
                .findFirst();
    assertThat(Level.withSkill(16, majority, 1).choose(new Board(5), Mark.X).row()).isEqualTo(4);
  }
}
