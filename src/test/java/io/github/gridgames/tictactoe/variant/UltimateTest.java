package io.github.gridgames.tictactoe.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import org.junit.jupiter.api.Test;

class UltimateTest {
  @Test
  void theSequencesOfMovesAreAsManyAsPublished() {
    assertThat(Games.sequences(new Game(new Board(9), new Ultimate()).state(), 5))
        .containsExactly(81, 720, 6336, 55080, 473256);
  }
}
