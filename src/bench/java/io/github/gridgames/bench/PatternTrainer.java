package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.bot.TrainedEvaluator;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Makes the patterns in the jar, as a user trains an evaluator. */
final class PatternTrainer {
  private static final Path FOLDER =
      Path.of("src/main/resources/io/github/gridgames/tictactoe/bot/internal/general");

  private PatternTrainer() {}

  static void run(String rules, int seconds) throws IOException {
    Game game = new Game(GameNotation.readRules(rules));
    TrainedEvaluator trained =
        TrainedEvaluator.train(game.state(), Budget.of(Duration.ofSeconds(seconds)), 1);
    byte[] bytes = trained.toBytes();
    ByteBuffer file =
        ByteBuffer.allocate(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    Files.write(FOLDER.resolve(rules + ".patterns"), file.array());
    System.out.println(trained);
  }
}
