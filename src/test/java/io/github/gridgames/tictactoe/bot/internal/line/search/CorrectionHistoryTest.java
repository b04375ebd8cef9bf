package io.github.gridgames.tictactoe.bot.internal.line.search;

import static io.github.gridgames.tictactoe.bot.internal.contract.Scores.INFINITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import org.junit.jupiter.api.Test;

class CorrectionHistoryTest {
  private static final int MOVE = 100;

  private final CorrectionHistory corrections = new CorrectionHistory(Pruning.WITH_NETWORK);

  private void noteOften(int least, int most) {
    for (int i = 0; i < 100; i++) {
      corrections.note(MOVE, 1, Pruning.PLY, least, most);
    }
  }

  @Test
  void anErrorCountsAfterTheSameMoveByTheSameSideOnly() {
    noteOften(100, 100);

    assertThat(corrections.correct(0, MOVE, 3)).isBetween(50, 100);
    assertThat(corrections.correct(0, MOVE, 2)).isZero();
    assertThat(corrections.correct(0, MOVE + 1, 3)).isZero();
  }

  @Test
  void aBoundTeachesOnlyWhatContradictsIt() {
    noteOften(-INFINITE, 100);
    noteOften(-100, INFINITE);
    assertThat(corrections.correct(0, MOVE, 1)).isZero();

    noteOften(-INFINITE, -100);
    assertThat(corrections.correct(0, MOVE, 1)).isBetween(-100, -50);
  }

  @Test
  void aCorrectionIsLimitedAndNeverMakesAWin() {
    noteOften(Scores.winAt(5), INFINITE);

    assertThat(corrections.correct(0, MOVE, 1)).isBetween(100, 200);
    assertThat(Scores.isDecided(corrections.correct(Scores.MAX_ESTIMATE, MOVE, 1))).isFalse();
  }
}
