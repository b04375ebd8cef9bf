package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreePlayersTest {
  private final ThreePlayers game = new ThreePlayers(4, 3);

  private void play(int... cells) {
    IntStream.of(cells).forEach(number -> game.play(new Cell(number / 4, number % 4)));
  }

  @Test
  void theThirdPlayerCanWinAndTwoOthersMakeNoLineTogether() {
    play(0, 1, 12, 2, 3, 13, 5, 6);
    assertEquals(Optional.empty(), game.winner());
    play(14);
    assertEquals(Optional.of(ThreePlayers.Player.BLUE), game.winner());
    assertThrows(GameOver.class, () -> play(15));
  }

  @Test
  void aRefusedMoveKeepsTheTurn() {
    play(0);
    assertThrows(IllegalMove.class, () -> play(0));
    assertThrows(IllegalMove.class, () -> play(16));
    assertEquals(ThreePlayers.Player.GREEN, game.turn());
  }
}
