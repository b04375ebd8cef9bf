package selfplay.sessions;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import org.hibernate.validator.constraints.Range;
import selfplay.common.Setup;

/** What a client chooses for a session. */
@JsonPropertyOrder("setup")
record Settings(@JsonUnwrapped Setup setup, Bot botX, Bot botO, int pauseMillis) {

  /** A request's body, with the defaults. */
  static final class Body extends Setup.Body {
    public Bot botX = Bot.RANDOM;
    public Bot botO = Bot.RANDOM;

    @Range(min = 0, max = 5000)
    public int pauseMillis = 500;

    Settings settings() {
      return new Settings(setup(), botX, botO, pauseMillis);
    }
  }

  MoveStrategy bot(Mark player) {
    return (player == Mark.X ? botX : botO).strategy(setup.winStrategy());
  }
}
