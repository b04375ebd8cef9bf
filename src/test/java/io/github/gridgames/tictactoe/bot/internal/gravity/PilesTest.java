package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 100)
class PilesTest {
  private static Piles read(Puzzle puzzle) {
    return new Piles(puzzle.k(), puzzle.board(), puzzle.turn(), Term.weights());
  }

  private static int score(Piles piles) {
    return new PileEvaluation(piles, Term.weights()).score();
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
    Piles piles = read(puzzle);
    for (Cell move : puzzle.moves()) {
      if (!piles.wins(piles.mover(), move.col(), 0)) {
        int gain = piles.gain(move.col()) * (piles.mover() == Piles.OPENER ? 1 : -1);
        int worth = piles.windowWorth();
        piles.play(move.col());
        assertThat(piles.windowWorth()).isEqualTo(worth + gain);
        assertAlike(piles, read(puzzle.after(move)));
        piles.undo(move.col());
      }
    }
    assertAlike(piles, read(puzzle));
  }

  private static void assertAlike(Piles actual, Piles expected) {
    assertThat(actual.key()).isEqualTo(expected.key());
    assertThat(score(actual)).isEqualTo(score(expected));
  }

  @Seeded
  void theSafeMovesAreThoseThatLeaveNoWinInOne(@ForAll long seed) {
    Puzzle puzzle = anySize(seed);
    SlowGravity twin = new SlowGravity(puzzle.k());
    List<Integer> expected =
        puzzle.moves().stream()
            .filter(
                move -> {
                  Puzzle next = puzzle.after(move);
                  return next.moves().stream()
                      .noneMatch(m -> twin.wins(next.board(), next.turn(), m));
                })
            .map(Cell::col)
            .toList();

    int[] safe = new int[puzzle.board().cols()];
    int count = read(puzzle).listSafe(safe);

    assertThat(Arrays.stream(safe, 0, count)).containsExactlyElementsOf(expected);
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
    int withTheLevel = score(read(new Puzzle(4, board, Mark.X)));
    int withoutIt = -score(read(new Puzzle(4, board, Mark.O)));

    assertThat(withTheLevel - withoutIt)
        .isGreaterThan(2 * Term.HAVING_THE_MOVE.in(Term.weights()) + 50);
  }
}
