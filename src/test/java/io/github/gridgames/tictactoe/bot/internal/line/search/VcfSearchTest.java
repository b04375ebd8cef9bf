package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 60, maxDiscardRatio = 50)
class VcfSearchTest {
  @Seeded
  void findsAChainWhereverTryingEveryFourDoes(@ForAll long seed) {
    Optional<Board> filled = Endgames.fill(new Board(8), Gomoku.RULES, 42, new Random(seed));
    Assume.that(filled.isPresent());
    Board board = filled.get();
    Meter meter = new Meter(Endgames.AMPLE);
    Workspace workspace = Positions.workspace(Gomoku.RULES, board);
    Position position = workspace.setUp(board, Mark.X, meter);
    Assume.that(Tactics.verdict(position) == Tactics.UNDECIDED);

    VcfSearch vcf = new VcfSearch(position, workspace, meter);
    boolean found = vcf.shortest() != VcfSearch.NO_WIN;
    // It may find more, as it also ends a chain in a fork of threes.
    assertThat(found || !winsByFours(board)).as("a chain on%n%s%n", board).isTrue();
    if (found) {
      Cell first = position.grid().cellAt(vcf.firstMove());
      assertThat(Endgames.completions(board.place(first, Mark.X), Gomoku.RULES, Mark.X))
          .isNotEmpty();
      assertThat(
              new Solver(Gomoku.RULES, Endgames.AMPLE).outcome(board.place(first, Mark.X), Mark.O))
          .isEqualTo(Outcome.LOSS);
    }
  }

  private static boolean winsByFours(Board board) {
    for (Cell move : board.emptyCells()) {
      Board next = board.place(move, Mark.X);
      List<Cell> threats = Endgames.completions(next, Gomoku.RULES, Mark.X);
      if (!threats.isEmpty()
          && Endgames.completions(next, Gomoku.RULES, Mark.O).isEmpty()
          && (threats.size() > 1 || winsByFours(next.place(threats.get(0), Mark.O)))) {
        return true;
      }
    }
    return false;
  }
}
