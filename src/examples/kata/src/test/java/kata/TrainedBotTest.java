package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.TrainedEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainedBotTest {
  @Test
  void trainingShowsItsProgress() {
    List<String> progress = new ArrayList<>();
    TrainedEvaluator trained = TrainedBot.train(Budget.ofSteps(20_000), progress::add);
    assertTrue(trained.games() > 100);
    assertTrue(progress.get(0).startsWith("10%: "));
    assertEquals("Done: " + trained.games() + " games", progress.get(progress.size() - 1));
  }

  @Test
  void theStoredBotBeatsAnUntrainedOneWithEitherMark() throws IOException {
    Budget eachMove = Budget.ofSteps(1_000);
    MoveStrategy trained = TrainedBot.load(eachMove);
    MoveStrategy untrained = new Minimax(new Flip(), eachMove);
    for (Mark side : Mark.values()) {
      Game game = new Game(new Flip());
      while (!game.isOver()) {
        game.play(game.turn(), game.turn() == side ? trained : untrained);
      }
      assertThat(game).isWonBy(side);
    }
  }
}
