package selfplay.sessions;

import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import selfplay.common.JsonBody;
import selfplay.common.Size;

/** What a client chooses for a session. */
record Settings(int rows, int cols, int k, Bot botX, Bot botO, int pauseMillis) {
  private static final int MAX_PAUSE_MILLIS = 5000;

  static Settings from(JsonBody body) {
    Size size = Size.from(body);
    return new Settings(
        size.rows(),
        size.cols(),
        size.k(),
        body.choice("botX", Bot.RANDOM),
        body.choice("botO", Bot.RANDOM),
        body.integer("pauseMillis", 0, MAX_PAUSE_MILLIS, 500));
  }

  Size size() {
    return new Size(rows, cols, k);
  }

  MoveStrategy bot(Mark player) {
    return (player == Mark.X ? botX : botO).strategy(size().rules());
  }
}
