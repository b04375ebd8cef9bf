package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 25)
class NetworkTest {
  private static final LineRule FIVE = new LineRule(5, false, false, false);
  private static final List<LineRule> RULES =
      List.of(FIVE, new LineRule(5, true, false, false), new LineRule(5, false, true, false));

  @Seeded
  void catchingUpAfterAnyMovesAgreesWithSettingUpAfresh(@ForAll long seed) {
    Random random = new Random(seed);
    LineRule rule = RULES.get(random.nextInt(RULES.size()));
    Board start = scattered(new Board(9 + random.nextInt(8), 9 + random.nextInt(8)), random);
    Deque<Board> boards = new ArrayDeque<>(List.of(start));
    Position position = setUp(rule, start, Mark.X);
    for (int i = 0; i < 60; i++) {
      step(position, boards, random);
      int asked = random.nextInt(4);
      if (asked == 0) {
        position.urgency(position.grid().indexOf(boards.peek().emptyCells().get(0)));
      } else if (asked == 1) {
        assertThat(position.estimate())
            .isEqualTo(setUp(rule, boards.peek(), Mark.values()[position.side()]).estimate());
      }
    }
    while (position.ply() > 0) {
      position.undo();
    }
    assertThat(urgencies(position, start, cell -> cell))
        .isEqualTo(urgencies(setUp(rule, start, Mark.X), start, cell -> cell));
  }

  private static void step(Position position, Deque<Board> boards, Random random) {
    int kind = random.nextInt(10);
    if (kind < 4 && position.ply() > 0) {
      position.undo();
      boards.pop();
    } else if (kind == 4) {
      position.pass();
      boards.push(boards.peek());
    } else {
      List<Cell> empty = boards.peek().emptyCells();
      Cell cell = empty.get(random.nextInt(empty.size()));
      boards.push(boards.peek().place(cell, Mark.values()[position.side()]));
      position.play(position.grid().indexOf(cell));
    }
  }

  @Seeded
  void turningTheBoardAndSwappingTheColorsChangesNothing(@ForAll long seed) {
    Board board = scattered(new Board(11, 14), new Random(seed));
    UnaryOperator<Cell> turn = cell -> new Cell(cell.col(), 10 - cell.row());
    Board turned = new Board(14, 11);
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        turned = turned.place(turn.apply(cell), mark.opponent());
      }
    }
    Position before = setUp(FIVE, board, Mark.X);
    Position after = setUp(FIVE, turned, Mark.O);
    assertThat(after.estimate()).isEqualTo(before.estimate());
    for (Cell move : board.emptyCells().subList(40, 42)) {
      before.play(before.grid().indexOf(move));
      after.play(after.grid().indexOf(turn.apply(move)));
      board = board.place(move, Mark.X);
      assertThat(urgencies(after, board, turn)).isEqualTo(urgencies(before, board, cell -> cell));
    }
  }

  @Test
  void emptySpaceFarFromThePlayCountsForNothing() {
    assertThat(List.of(19, 25, 32))
        .extracting(
            side ->
                setUp(
                        FIVE,
                        new Board(side).place(new Cell(9, 9), Mark.X).place(new Cell(8, 9), Mark.O),
                        Mark.X)
                    .estimate())
        .hasSize(3)
        .satisfies(estimates -> assertThat(estimates.stream().distinct()).hasSize(1));
  }

  @Test
  void marksInTheMiddleOutweighMarksInTheCorners() {
    Board board = Gomoku.board("h8 a1 i9 a15 h10 o1");
    for (LineRule rule : RULES) {
      assertThat(setUp(rule, board, Mark.X).estimate()).isGreaterThan(400);
      assertThat(setUp(rule, board, Mark.O).estimate()).isLessThan(-200);
    }
  }

  @Test
  void theMostUrgentAnswerToAnOpenThreeIsAtOneOfItsEnds() {
    Board board = Gomoku.board("g8 g10 h8 k4 i8");
    Position position = setUp(FIVE, board, Mark.O);
    assertThat(
            board.emptyCells().stream()
                .max(Comparator.comparing(cell -> position.urgency(position.grid().indexOf(cell))))
                .orElseThrow())
        .isIn(Gomoku.cell("f8"), Gomoku.cell("j8"));
  }

  private static List<Integer> urgencies(Position position, Board board, UnaryOperator<Cell> map) {
    return board.emptyCells().stream()
        .map(cell -> position.urgency(position.grid().indexOf(map.apply(cell))))
        .toList();
  }

  private static Board scattered(Board blank, Random random) {
    Board board = blank;
    for (Cell cell : blank.emptyCells()) {
      board = random.nextInt(8) == 0 ? board.place(cell, Mark.values()[random.nextInt(2)]) : board;
    }
    return board;
  }

  private static Position setUp(LineRule rule, Board board, Mark turn) {
    return new Position(
        new Shapes(rule, 1 << 14), board, turn, Network.trained(), Positions.ample());
  }
}
