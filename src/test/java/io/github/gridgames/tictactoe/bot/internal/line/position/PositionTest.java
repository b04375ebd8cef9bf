package io.github.gridgames.tictactoe.bot.internal.line.position;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The incremental position beside a fresh one, and beside the rules. */
@PropertyDefaults(tries = 100)
class PositionTest {
  @Seeded
  void playingAndUndoingAgreeWithSettingUpAfresh(@ForAll long seed, @ForAll boolean exact) {
    Random random = new Random(seed);
    LineRule rule = new LineRule(2 + random.nextInt(6), exact, false, false);
    Deque<Board> boards =
        new ArrayDeque<>(List.of(new Board(1 + random.nextInt(10), 1 + random.nextInt(10))));
    Position position = setUp(rule, boards.peek());
    for (int i = 0; i < 60; i++) {
      List<Cell> empty = boards.peek().emptyCells();
      if (empty.isEmpty() || (boards.size() > 1 && random.nextInt(4) == 0)) {
        position.undo();
        boards.pop();
      } else {
        Cell cell = empty.get(random.nextInt(empty.size()));
        boards.push(boards.peek().place(cell, Mark.values()[position.side()]));
        position.play(position.grid().indexOf(cell.row(), cell.col()));
      }
      Mark turn = Mark.values()[position.side()];
      assertThat(position.estimate()).isEqualTo(setUp(rule, boards.peek(), turn).estimate());
      assertThat(position.key()).isEqualTo(setUp(rule, boards.peek(), turn).key());
      assertThat(describe(position)).isEqualTo(describe(setUp(rule, boards.peek())));
    }
  }

  @Seeded
  void fivesAndFoursAreWhatTheRulesSay(@ForAll long seed, @ForAll boolean exact) {
    Random random = new Random(seed);
    int k = 3 + random.nextInt(3);
    WinStrategy rules = exact ? new ExactlyKInARow(k) : new KInARow(k);
    Optional<Board> filled = Endgames.fill(new Board(7), rules, 24 + random.nextInt(10), random);
    Assume.that(filled.isPresent());
    Board board = filled.get();
    Position position = setUp(new LineRule(k, exact, false, false), board);
    for (Cell cell : board.emptyCells()) {
      Board next = board.place(cell, Mark.X);
      int threat = position.threat(position.grid().indexOf(cell.row(), cell.col()), 0);
      assertThat(threat == Threats.FIVE).isEqualTo(rules.winner(next).isPresent());
      if (!position.threats().has(0, Threats.FIVE)) {
        long wins =
            next.emptyCells().stream()
                .filter(last -> rules.winnerAfter(next.place(last, Mark.X), last).isPresent())
                .count();
        assertThat(threat >= Threats.FOUR).isEqualTo(wins > 0);
        assertThat(threat == Threats.WINNING_FOUR).isEqualTo(wins > 1);
      }
    }
  }

  @Seeded
  void blackMayPlayWhereRenjuAllowsIt(@ForAll long seed) {
    Random random = new Random(seed);
    Board board = new Board(9);
    for (Cell cell : board.emptyCells()) {
      int draw = random.nextInt(100);
      board = draw < 36 ? board.place(cell, draw < 31 ? Mark.X : Mark.O) : board;
    }
    Position position = setUp(new LineRule(5, false, true, false), board);
    for (Cell cell : board.emptyCells()) {
      assertThat(position.allows(position.grid().indexOf(cell), Position.X))
          .as("%s on%n%s", cell, board)
          .isEqualTo(new Renju().allows(board, cell, Mark.X));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "O.?..O, 0",
    "O..?..O, 1",
    "....?...., 2",
    "OX?......, 3",
    "O.X?...O, 4",
    "O..X?...O, 5",
    "....X?...., 6",
    "..X..?...., 4",
    "OXX?...., 7",
    "...XX.?...., 8",
    "...XX?...., 9",
    "OXXX?..., 10",
    ".XXX?., 11",
    "X.X?X.X, 11",
    "XX?XX, 12"
  })
  void namesTheShapeThatAMarkWouldMake(String line, int shape) {
    Position position =
        setUp(new LineRule(5, false, false, false), Board.parse(line.replace('?', '.')));
    assertThat(position.shape(position.grid().indexOf(0, line.indexOf('?')), 0, 0))
        .isEqualTo(shape);
  }

  @ParameterizedTest
  @CsvSource({
    "0x1266, 0",
    "0x1811, 1",
    "0x9181, 2",
    "0x9989, 2",
    "0xA132, 3",
    "0x14A1, 4",
    "0x111A, 3",
    "0x7A11, 4",
    "0x8A41, 5",
    "0xA11A, 6",
    "0x1B11, 6",
    "0xCB11, 7"
  })
  void namesTheThreatOfFourShapesTogether(int shapes, int threat) {
    assertThat(Threats.classify(shapes)).isEqualTo(threat);
  }

  private static Position setUp(LineRule rule, Board board) {
    return setUp(rule, board, Mark.X);
  }

  private static Position setUp(LineRule rule, Board board, Mark turn) {
    return new Position(
        new Shapes(rule, 1 << 14), board, turn, Weights.TUNED, new Meter(Endgames.AMPLE));
  }

  private static List<Integer> describe(Position position) {
    List<Integer> facts = new ArrayList<>(List.of(position.emptyCount()));
    for (int side = 0; side < 2; side++) {
      for (int cell = position.grid().first(); cell <= position.grid().last(); cell++) {
        facts.add(position.code(cell, side));
        facts.add(position.threats().nextFour(side, cell));
      }
    }
    IntStream.of(position.listNearPlay(new IntList()).toArray()).forEach(facts::add);
    return facts;
  }
}
