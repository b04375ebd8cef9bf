package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.CellOccupied;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.ThreeInARow;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObservedGameTest {
  @Test
  void anObserverSeesEveryChangeAndNothingElse() {
    ObservedGame observed = new ObservedGame(new Game(new ThreeInARow()));
    List<String> seen = new ArrayList<>();
    observed.observe(state -> seen.add(state.toString()));

    observed.run(game -> game.play(new Cell(1, 1)));
    assertThrows(CellOccupied.class, () -> observed.run(game -> game.play(new Cell(1, 1))));
    observed.run(Game::undo);
    observed.run(Game::undo);

    assertEquals(List.of("O to move\n...\n.X.\n...", "X to move\n...\n...\n..."), seen);
  }
}
