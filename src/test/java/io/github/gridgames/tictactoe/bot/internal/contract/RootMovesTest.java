package io.github.gridgames.tictactoe.bot.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.ThreeInARow;
import org.junit.jupiter.api.Test;

class RootMovesTest {
  private final InProgress state = (InProgress) new Game(new ThreeInARow()).state();
  private final RootMoves moves =
      RootMoves.of(state, state.legalMoves().subList(0, 3), state.legalMoves().size());
  private final RootMove first = moves.get(0);
  private final RootMove second = moves.get(1);
  private final RootMove third = moves.get(2);

  @Test
  void aRefutedMoveGivesWayToOneNotYetSearched() {
    first.proveAtMost(-Scores.SOME_WIN);
    assertThat(moves.promoteBest()).isSameAs(second);
    assertThat(moves.isSettled()).isFalse();
  }

  @Test
  void aLostGameIsNotGivenUpForAMoveFarFromThePlay() {
    first.proveAtMost(-Scores.winAt(8));
    second.dismiss();
    third.dismiss();
    third.proveAtMost(-Scores.SOME_WIN);
    assertThat(moves.promoteBest()).isSameAs(first);
    assertThat(moves.isSettled()).isFalse();
  }

  @Test
  void aBoundFromTheWrongSideProvesNothing() {
    int loss = -Scores.winAt(6);
    first.proveWinOrLoss(loss, loss - 1, loss);
    second.proveWinOrLoss(Scores.winAt(7), Scores.winAt(7), Scores.INFINITE);
    assertThat(moves).noneMatch(RootMove::isProved);
  }

  @Test
  void theFastestWinIsPlayed() {
    moves.forEach(move -> move.proveAtLeast(Scores.winAt(move == second ? 3 : 5)));
    assertThat(moves.promoteBest()).isSameAs(second);
  }

  @Test
  void theSlowestLossIsPlayed() {
    moves.forEach(move -> move.proveAtMost(-Scores.winAt(move == second ? 6 : 4)));
    assertThat(moves.promoteBest()).isSameAs(second);
  }

  @Test
  void aSureDrawBeatsAWorseEstimateButNotABetterOne() {
    second.proveExactly(Scores.DRAW);
    first.setEstimate(50);
    assertThat(moves.promoteBest()).isSameAs(first);
    first.setEstimate(-50);
    assertThat(moves.promoteBest()).isSameAs(second);
  }

  @Test
  void aDrawIsSettledOnlyOnceNoMoveCanWin() {
    second.proveExactly(Scores.DRAW);
    assertThat(moves.isSettled()).isFalse();
    moves.forEach(move -> move.proveAtMost(Scores.DRAW));
    assertThat(moves.isSettled()).isTrue();
    assertThat(moves.first()).isSameAs(second);
  }

  @Test
  void aPassThatIsStoppedLeavesItsBestMoveFirst() {
    int[] scores = {10, 20, RootMoves.STOPPED};
    assertThat(
            moves.searchInTurn(
                -Scores.INFINITE, Scores.INFINITE, (move, tried, best) -> scores[tried]))
        .isEqualTo(RootMoves.STOPPED);
    assertThat(moves).containsExactly(second, first, third);
    assertThat(third.isReached()).isFalse();
  }
}
