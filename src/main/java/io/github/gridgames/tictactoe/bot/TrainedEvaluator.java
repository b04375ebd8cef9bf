package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Budget;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.Plural;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.general.Training;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternFile;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import java.util.Arrays;

/**
 * An evaluator that has taught itself a game, on one size of board, by playing it. It knows only
 * what the rules answer. A {@link Minimax} that is given one also learns from it which moves to try
 * first. Immutable.
 */
public final class TrainedEvaluator implements Evaluator {
  private final Training training;

  private TrainedEvaluator(Training training) {
    this.training = training;
  }

  /**
   * Trains on the calling thread. A minute is enough for most games of up to 9x9.
   *
   * @param start where the games begin
   * @param budget all to spend; with steps, the same seed gives the same evaluator
   * @param seed any number
   * @return the evaluator, which knows nothing if the budget did not cover a few dozen games
   * @throws GameOver if the start is the end
   * @throws IllegalArgumentException if the budget's memory is too small for the board
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static TrainedEvaluator train(GameState start, Budget budget, long seed) {
    InProgress going = Turns.inProgress(start);
    Patterns none = Patterns.none(going.board());
    return new TrainedEvaluator(new Training(going, seed, 0, none, null, null)).trainMore(budget);
  }

  /**
   * Goes on training. Many short calls do about as well as one long one, so an app can show
   * progress between them.
   *
   * @param budget all to spend
   * @return a new evaluator; this one is unchanged
   * @throws IllegalArgumentException if the budget's memory is too small for the board
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  public TrainedEvaluator trainMore(Budget budget) {
    return new TrainedEvaluator(training.more(new Meter(requireNonNull(budget, "budget"))));
  }

  /** {@return the games that it has learned from} */
  public long games() {
    return training.games();
  }

  /**
   * Stores it, in a form that every later release reads.
   *
   * @return versioned bytes; at most 1 MB for a board of 8x8
   */
  public byte[] toBytes() {
    return PatternFile.write(training.start().start(), training.seed(), games(), patterns());
  }

  /**
   * Loads an evaluator, and checks by some random games that it is for these rules.
   *
   * @param bytes from {@link #toBytes}
   * @param start any state of the game that goes on; further training begins its games there
   * @return an evaluator that judges as the stored one did
   * @throws IllegalArgumentException if the bytes are damaged, from a later release, or for another
   *     size of board or another game
   * @throws GameOver if the start is the end
   */
  public static TrainedEvaluator fromBytes(byte[] bytes, GameState start) {
    InProgress going = Turns.inProgress(start);
    PatternFile file = PatternFile.read(requireNonNull(bytes, "bytes"));
    file.checkIsFor(going);
    return new TrainedEvaluator(
        new Training(going, file.seed(), file.games(), file.patterns(), null, null));
  }

  /**
   * {@inheritDoc}
   *
   * @return the logarithm of the odds
   * @throws IllegalArgumentException if the board has another size than it was trained on
   */
  @Override
  public double evaluate(InProgress state) {
    return patterns().logOdds(requireNonNull(state, "state"));
  }

  Patterns patterns() {
    return training.patterns();
  }

  /** Two evaluators are equal if they store the same bytes. */
  @Override
  public boolean equals(Object other) {
    return other instanceof TrainedEvaluator that && Arrays.equals(toBytes(), that.toBytes());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toBytes());
  }

  /** Returns the count of games. */
  @Override
  public String toString() {
    return "TrainedEvaluator[" + Plural.count(games(), "game") + "]";
  }
}
