package io.github.gridgames.bench;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import java.util.List;

/** What a level's move costs a server, with one bot for a game or a new one for each request. */
final class LevelTimes {
  private static final int WARM_UP_GAMES = 4;
  private static final int GAMES = 4;
  private static final int MOVES = 12;

  private LevelTimes() {}

  static void run() {
    for (Arena arena : Arena.values()) {
      time(arena.toString(), arena.board(), arena.rules());
    }
    time("connect6, 256x256", new Board(256), new Connect6());
    time("pente, 256x256", new Board(256), new Pente());
    time("a lambda, 256x256", new Board(256), new KInARow(5)::winner);
  }

  private static void time(String name, Board board, WinStrategy rules) {
    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
      Timings kept = new Timings();
      Timings fresh = new Timings();
      boolean huge = board.rows() > 100;
      for (int seed = huge ? GAMES - 1 : -WARM_UP_GAMES; seed < GAMES; seed++) {
        Game game = new Game(board, rules);
        play(game, level, seed, seed < 0 ? new Timings() : kept, seed < 0 ? new Timings() : fresh);
      }
      System.out.printf("%s, %s%n  kept, %s%n  new, %s%n", name, level, kept, fresh);
    }
  }

  /** The game's first move only warms the kept bot up, as it is then a new one. */
  private static void play(Game game, Level level, int seed, Timings kept, Timings fresh) {
    MoveStrategy bot = level.bot(game.rules(), seed);
    game.play(game.turn(), bot);
    while (game.state() instanceof InProgress state && state.moves().size() <= MOVES) {
      fresh.time(() -> level.bot(game.rules(), seed).choose(state));
      game.play(kept.time(() -> bot.choose(state)));
    }
  }
}
