package io.github.gridgames.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * This solver and a peer on the same Expert layouts, from the same first clicks. Most of the luck
 * is shared, so the difference is known far better than either rate.
 *
 * <p>The peer reads one layout a line, as {@link Layout#parse} does with slashes. It opens the
 * start, plays on without looking at the mines, and answers with a line: {@code won} or {@code
 * lost}.
 */
final class PairedGames {
  /** About the default second, but the same on a busy machine. */
  private static final MineSolver SOLVER = new MineSolver(Budget.ofSteps(1_000_000));

  private PairedGames() {}

  static void run(int games, FirstClick rule, List<String> command) throws IOException {
    Process peer =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (PrintStream requests = new PrintStream(peer.getOutputStream(), true, UTF_8);
        BufferedReader answers = peer.inputReader(UTF_8)) {
      Mean ours = new Mean();
      Mean theirs = new Mean();
      Mean lead = new Mean();
      Timings ourTimes = new Timings();
      Timings theirTimes = new Timings();
      Progress progress = new Progress("games", games);
      for (int seed = 0; seed < games; seed++) {
        Layout layout = layout(seed, rule);
        int own = ourTimes.time(() -> wins(layout)) ? 100 : 0;
        int other = theirTimes.time(() -> peerWins(layout, requests, answers)) ? 100 : 0;
        ours.add(own);
        theirs.add(other);
        lead.add(own - other);
        progress.advance(() -> "lead " + lead);
      }
      System.out.println("expert " + rule + ", ours: " + ours + "% won; " + ourTimes);
      System.out.println("expert " + rule + ", peer: " + theirs + "% won; " + theirTimes);
      System.out.println("our lead in points: " + lead);
    } finally {
      peer.destroy();
    }
  }

  private static Layout layout(long seed, FirstClick rule) {
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed, rule));
    Cell start = SOLVER.choose(game.view());
    game.reveal(start);
    return game.layout().orElseThrow();
  }

  private static boolean wins(Layout layout) {
    MinesweeperGame game = new MinesweeperGame(layout);
    return game.isOver() || SOLVER.playOut(game) == MinesweeperState.WON;
  }

  private static boolean peerWins(Layout layout, PrintStream requests, BufferedReader answers) {
    requests.println(layout.toString().replace('\n', '/'));
    try {
      String answer = answers.readLine();
      if (!"won".equals(answer) && !"lost".equals(answer)) {
        throw new IOException("The peer must answer 'won' or 'lost', but gave " + answer);
      }
      return answer.equals("won");
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }
}
