package selfplay.common;

import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game as the engine shows it. */
public record GameView(
    String gameId, List<String> board, Status status, @Nullable Mark turn, @Nullable Mark winner) {

  /** How a game stands. */
  public enum Status {
    IN_PROGRESS,
    WIN,
    DRAW
  }

  public static GameView of(String gameId, GameState state) {
    List<String> board = state.board().toString().lines().toList();
    if (state instanceof InProgress inProgress) {
      return new GameView(gameId, board, Status.IN_PROGRESS, inProgress.turn(), null);
    }
    if (state instanceof Won won) {
      return new GameView(gameId, board, Status.WIN, null, won.winner());
    }
    return new GameView(gameId, board, Status.DRAW, null, null);
  }
}
