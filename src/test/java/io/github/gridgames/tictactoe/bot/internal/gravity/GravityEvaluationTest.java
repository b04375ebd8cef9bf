package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;

/** The position and its evaluation where marks fall. */
@PropertyDefaults(tries = 100)
class GravityEvaluationTest {
  private final List<GravityEvaluation> evaluations = new ArrayList<>();

  private Position read(Puzzle puzzle) {
    return new Position(
        new Shapes(new LineRule(puzzle.k(), false, false, true), 1 << 14),
        puzzle.board(),
        puzzle.turn(),
        position -> {
          evaluations.add(0, new GravityEvaluation(position));
          return evaluations.get(0);
        },
        Positions.ample());
  }

  private int sumOfTerms(Puzzle puzzle) {
    return new GravityEvaluation(read(puzzle)).sumOfTerms();
  }

  private static Puzzle anySize(long seed) {
    Random random = new Random(seed);
    int rows = 1 + random.nextInt(10);
    int cols = 1 + random.nextInt(10);
    return Puzzle.filled(
        2 + random.nextInt(5), rows, cols, 1 + random.nextInt(rows * cols), random);
  }

  @Seeded
  void aMoveGivesWhatReadingTheNextBoardGivesAndUndoTakesItBack(@ForAll long seed) {
    Puzzle puzzle = anySize(seed);
    Position position = read(puzzle);
    GravityEvaluation evaluation = evaluations.get(0);
    for (Cell move : puzzle.moves()) {
      position.play(position.grid().indexOf(move));
      assertThat(evaluation.sumOfTerms()).isEqualTo(sumOfTerms(puzzle.after(move)));
      assertThat(landings(position))
          .containsExactlyInAnyOrderElementsOf(puzzle.after(move).moves());
      position.undo();
    }
    assertThat(evaluation.sumOfTerms()).isEqualTo(sumOfTerms(puzzle));
    assertThat(landings(position)).containsExactlyInAnyOrderElementsOf(puzzle.moves());
  }

  private static Stream<Cell> landings(Position position) {
    return IntStream.iterate(
            position.nextLanding(0), at -> at >= 0, at -> position.nextLanding(at + 1))
        .mapToObj(position.grid()::cellAt);
  }

  @Seeded
  void theMovesThatAreSearchedAreThoseThatLeaveNoWinInOne(@ForAll long seed) {
    Puzzle puzzle = anySize(seed);
    Position position = read(puzzle);
    List<Cell> safe =
        puzzle.moves().stream().filter(move -> wins(puzzle.after(move)) == 0).toList();

    assertThat(position.fives(position.side())).isEqualTo(wins(puzzle));
    if (wins(puzzle) == 0 && !safe.isEmpty()) {
      assertThat(IntStream.of(LikelyMoves.of(position)).mapToObj(position.grid()::cellAt))
          .containsExactlyInAnyOrderElementsOf(safe);
    }
  }

  private static long wins(Puzzle puzzle) {
    SlowGravity twin = new SlowGravity(puzzle.k());
    return puzzle.moves().stream()
        .filter(move -> twin.wins(puzzle.board(), puzzle.turn(), move))
        .count();
  }

  @Test
  void aThreatIsWorthMoreOnALevelThatFallsToItsSide() {
    Board board =
        Board.parse(
            """
            .......
            .......
            .......
            XXX....
            OOX....
            XOO...O
            """);

    // The third level falls to X if X is to move, and else to O.
    int withTheLevel = sumOfTerms(new Puzzle(4, board, Mark.X));
    int withoutIt = -sumOfTerms(new Puzzle(4, board, Mark.O));

    assertThat(withTheLevel - withoutIt).isGreaterThan(2 * Term.HAVING_THE_MOVE.weight() + 50);
  }
}
