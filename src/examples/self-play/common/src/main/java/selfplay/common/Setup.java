package selfplay.common;

import static java.util.Objects.requireNonNullElse;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.WinStrategy;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** A board's size, the length of a winning line, and the rules. */
public record Setup(int rows, int cols, int k, Rules rules) {
  private static final int MAX_SIDE = 19;

  /** A request's body. What it leaves out is as usual for its rules. */
  public static class Body {
    @Range(min = 1, max = MAX_SIDE)
    public @Nullable Integer rows;

    @Range(min = 1, max = MAX_SIDE)
    public @Nullable Integer cols;

    @Range(min = 1, max = MAX_SIDE)
    public @Nullable Integer k;

    public Rules rules = Rules.K_IN_A_ROW;

    /** Refuses what the library would. */
    public Setup setup() {
      Setup usual = rules.usualSetup();
      Setup setup =
          new Setup(
              requireNonNullElse(rows, usual.rows),
              requireNonNullElse(cols, usual.cols),
              requireNonNullElse(k, usual.k),
              rules);
      if (rules == Rules.RENJU && setup.k != usual.k) {
        throw Problem.badRequest("\"k\" must be " + usual.k + " in renju, not " + k);
      }
      try {
        setup.newGame();
      } catch (IllegalArgumentException unplayable) {
        throw Problem.badRequest(String.valueOf(unplayable.getMessage()));
      }
      return setup;
    }
  }

  public WinStrategy winStrategy() {
    return rules.winStrategy(k);
  }

  public Game newGame() {
    return new Game(new Board(rows, cols), winStrategy());
  }
}
