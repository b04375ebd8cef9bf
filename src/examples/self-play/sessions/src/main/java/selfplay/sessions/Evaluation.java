package selfplay.sessions;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;

/** X's expected points after so many moves, from 0 to 1, and whether that is proved. */
record Evaluation(int moves, double score, boolean proved) {
  /** In steps, so that every watcher gets the same answer. */
  private static final Budget GLANCE = Budget.ofSteps(50_000);

  static Evaluation of(Session session) {
    int moves = session.moves().size();
    if (session.state() instanceof InProgress game) {
      Analysis analysis = new Minimax(game.rules(), GLANCE).analyze(game);
      return new Evaluation(moves, forX(game.turn(), analysis.score()), analysis.proved());
    }
    return new Evaluation(
        moves, session.state() instanceof Won won ? forX(won.winner(), 1) : 0.5, true);
  }

  private static double forX(Mark player, double score) {
    return player == Mark.X ? score : 1 - score;
  }
}
