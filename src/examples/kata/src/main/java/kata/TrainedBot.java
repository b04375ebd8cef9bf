package kata;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.TrainedEvaluator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A bot for {@link Flip} that is trained once, ahead of time, and ships as a resource. */
public final class TrainedBot {
  private static final String RESOURCE = "flip.evaluator";
  private static final GameState START = new Game(new Flip()).state();
  private static final int ROUNDS = 10;
  private static final long SEED = 1;

  private TrainedBot() {}

  /** Rewrites the resource. Run it from the project's folder whenever the rules change. */
  public static void main(String[] args) throws IOException {
    TrainedEvaluator trained = train(Budget.ofSteps(2_000_000), System.out::println);
    Files.write(Path.of("src/main/resources/kata", RESOURCE), trained.toBytes());
  }

  /** Trains in rounds, so that there is progress to show between them. */
  static TrainedEvaluator train(Budget eachRound, Consumer<String> progress) {
    TrainedEvaluator trained = TrainedEvaluator.train(START, eachRound, SEED);
    for (int round = 1; round < ROUNDS; round++) {
      progress.accept(100 * round / ROUNDS + "%: " + trained.games() + " games");
      trained = trained.trainMore(eachRound);
    }
    progress.accept("Done: " + trained.games() + " games");
    return trained;
  }

  /** A bot that judges by the stored evaluator. */
  static MoveStrategy load(Budget eachMove) throws IOException {
    try (InputStream stored = TrainedBot.class.getResourceAsStream(RESOURCE)) {
      TrainedEvaluator trained = TrainedEvaluator.fromBytes(stored.readAllBytes(), START);
      return new Minimax(START.rules(), eachMove).with(trained);
    }
  }
}
