package kata;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Tells observers of each new state, in order. States are immutable, so they may keep them. */
final class ObservedGame {
  private final Game game;
  private final List<Consumer<GameState>> observers = new CopyOnWriteArrayList<>();

  ObservedGame(Game game) {
    this.game = game;
  }

  void observe(Consumer<GameState> observer) {
    observers.add(observer);
  }

  /** Runs any command, such as {@code Game::undo}. One that changes nothing is not reported. */
  synchronized void run(Consumer<Game> command) {
    GameState before = game.state();
    command.accept(game);
    GameState after = game.state();
    if (!after.equals(before)) {
      observers.forEach(observer -> observer.accept(after));
    }
  }
}
