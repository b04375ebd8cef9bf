package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 60, maxDiscardRatio = 50)
class FourChainsTest {
  private static final LineRule FIVE = new LineRule(5, false, false);

  @Seeded
  void findsAChainWhereverTryingEveryFourDoes(@ForAll long seed) {
    Optional<Board> filled = Endings.fill(new Board(8), Gomoku.RULES, 42, new Random(seed));
    Assume.that(filled.isPresent());
    Board board = filled.get();
    Meter meter = new Meter(Endings.AMPLE);
    Position position = new Position(FIVE, board, Mark.X, Weights.TUNED, meter);
    Assume.that(Tactics.verdict(position) == Tactics.UNDECIDED);

    FourChains chains = new FourChains(position, meter);
    boolean found = chains.shortest() != FourChains.NO_WIN;
    // It may find more, as it also ends a chain in a fork of threes.
    assertThat(found || !winsByFours(board)).as("a chain on%n%s%n", board).isTrue();
    if (found) {
      Cell first = position.frame().cellAt(chains.firstMove());
      assertThat(Endings.completions(board.place(first, Mark.X), Gomoku.RULES, Mark.X))
          .isNotEmpty();
      assertThat(new Judge(Gomoku.RULES, meter).outcomeAfter(board, Mark.X, first))
          .isEqualTo(Outcome.WIN);
    }
  }

  private static boolean winsByFours(Board board) {
    for (Cell move : board.emptyCells()) {
      Board next = board.place(move, Mark.X);
      List<Cell> threats = Endings.completions(next, Gomoku.RULES, Mark.X);
      if (!threats.isEmpty()
          && Endings.completions(next, Gomoku.RULES, Mark.O).isEmpty()
          && (threats.size() > 1 || winsByFours(next.place(threats.get(0), Mark.O)))) {
        return true;
      }
    }
    return false;
  }
}
