package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 100, maxDiscardRatio = 20)
class SelectiveSearchTest {
  @Seeded
  void aWinOrALossThatItReportsIsRealOnAnyBudget(
      @ForAll long seed, @ForAll boolean exact, @ForAll @IntRange(min = 20, max = 2000) int steps) {
    WinStrategy rules = exact ? new ExactlyKInARow(4) : new KInARow(4);
    Optional<Board> board = Endgames.fill(new Board(5), rules, 13, new Random(seed));
    Assume.that(board.isPresent());
    Meter ample = new Meter(Endgames.AMPLE);
    Workspace workspace = Positions.workspace(rules, board.get());
    Position position = workspace.setUp(board.get(), Mark.X, ample);
    Assume.that(Tactics.verdict(position) == Tactics.UNDECIDED);

    InProgress state = (InProgress) new Game(board.get(), rules, Mark.X).state();
    RootMoves moves = RootMoves.of(state, state.legalMoves(), state.legalMoves().size());
    LikelyMoves.putFirst(moves, position);
    Meter meter = new Meter(Budget.ofSteps(steps));
    SelectiveSearch search =
        new SelectiveSearch(position, workspace, Pruning.WITH_SHAPES, 0, meter);
    for (int plies = 1; plies <= 13 && !moves.isSettled(); plies++) {
      search.deepen(moves, plies, meter);
    }
    Assume.that(moves.isSettled());

    int exactly =
        new FullSearch(position, Positions.workspace(rules, board.get()), ample).outcome(-1, 1);
    assertThat(Integer.signum(moves.first().score())).isEqualTo(Integer.signum(exactly));
    assertThat(new Solver(rules, Endgames.AMPLE).outcomes(state))
        .containsEntry(moves.first().cell(), exactly > 0 ? Outcome.WIN : Outcome.LOSS);
  }
}
