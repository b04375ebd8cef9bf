package selfplay.sessions;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.time.Duration;

/** The library's bots that a session can use. The names are stored, so they never change. */
enum Bot {
  RANDOM,
  EASY,
  MEDIUM,
  HARD,
  BEST,
  MINIMAX;

  private static final Budget ONE_SECOND = Budget.of(Duration.ofSeconds(1));

  MoveStrategy strategy(WinStrategy rules) {
    return switch (this) {
      case RANDOM -> new RandomMove(rules);
      case EASY, MEDIUM, HARD, BEST -> Level.valueOf(name()).bot(rules);
      case MINIMAX -> new Minimax(rules, ONE_SECOND);
    };
  }
}
