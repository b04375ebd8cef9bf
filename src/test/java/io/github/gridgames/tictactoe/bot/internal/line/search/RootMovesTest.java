package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.List;
import org.junit.jupiter.api.Test;

class RootMovesTest {
  private final RootMoves moves = new RootMoves(new int[] {10, 11, 12}, true);

  @Test
  void aRefutedMoveGivesWayToOneNotYetSearched() {
    moves.record(0, Outcome.LOSS);
    assertThat(moves.best()).isEqualTo(11);
    assertThat(moves.outcome()).isEmpty();
  }

  @Test
  void aBoundFromTheWrongSideProvesNothing() {
    int loss = -Scores.winAt(6);
    moves.record(0, loss, loss - 1, loss, false);
    moves.record(1, Scores.winAt(7), Scores.winAt(7), Scores.INFINITE, false);
    assertThat(moves.best()).isEqualTo(10);
  }

  @Test
  void theFastestWinAndTheSlowestLossArePlayed() {
    RootMoves lost = new RootMoves(new int[] {10, 11, 12}, false);
    for (int rank = 0; rank < 3; rank++) {
      moves.record(rank, Scores.winAt(rank == 1 ? 3 : 5), -Scores.INFINITE, Scores.INFINITE, false);
      lost.record(rank, -Scores.winAt(rank == 1 ? 6 : 4), -Scores.INFINITE, Scores.INFINITE, false);
    }
    assertThat(List.of(moves.best(), lost.best())).containsOnly(11);
    assertThat(lost.outcome()).as("with moves left out").isEmpty();
  }

  @Test
  void aDrawIsProvedOnlyOnceNoMoveCanWin() {
    moves.record(1, Outcome.DRAW);
    assertThat(moves.outcome()).isEmpty();
    moves.recordCeiling(Outcome.DRAW);
    assertThat(moves.outcome()).contains(Outcome.DRAW);
    assertThat(moves.best()).isEqualTo(11);
  }
}
