package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.bench.Arena;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Makes the {@link Network}'s weights, by turns of self-play and of fitting to all the games. */
public final class NetworkTrainer {
  private static final Path WEIGHTS =
      Path.of("src/main/resources", Network.class.getPackageName().replace('.', '/'))
          .resolve(Network.FILE);

  /** The rules of successive games. */
  private static final List<Arena> MIX =
      List.of(Arena.FREESTYLE, Arena.RENJU, Arena.FREESTYLE, Arena.STANDARD);

  /** The last positions are kept out of the fit, to show how well it carries over. */
  private static final int HELD_OUT = 20_000;

  private NetworkTrainer() {}

  /** Writes games of the present network against itself to a file. */
  public static void play(Path file, int games, int steps, long seed) throws IOException {
    List<SelfPlay> players =
        MIX.stream()
            .map(arena -> new SelfPlay(arena, Network.trained(), Pruning.WITH_NETWORK, steps))
            .toList();
    Progress progress = new Progress("games", games);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int game = 0; game < games; game++) {
        out.write(players.get(game % MIX.size()).play(seed + game) + "\n");
        progress.advance(file::toString);
      }
    }
  }

  /** Fits a new network to the games of the files, and makes it the library's. */
  public static void fit(int epochs, List<Path> files) throws IOException {
    Map<Arena, Position> blanks = new EnumMap<>(Arena.class);
    List<Example> examples = new ArrayList<>();
    for (Path file : files) {
      for (String line : Files.readAllLines(file)) {
        RecordedGame game = RecordedGame.parse(line);
        examples.addAll(
            Example.of(game, blanks.computeIfAbsent(game.arena(), RecordedGame::blankPosition)));
      }
    }
    int split = examples.size() - Math.min(HELD_OUT, examples.size() / 10);
    NetworkFit fit = new NetworkFit();
    fit.fit(examples.subList(0, split), examples.subList(split, examples.size()), epochs);
    Files.write(WEIGHTS, fit.bytes());
    System.out.println("wrote " + WEIGHTS + " from " + split + " positions");
  }
}
