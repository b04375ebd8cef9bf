package io.github.gridgames.bench;

import io.github.gridgames.tictactoe.bot.internal.line.evaluation.NetworkTrainer;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Tuner;
import io.github.gridgames.tictactoe.bot.internal.line.search.MarginTuner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The entry to every measurement: {@code mvn -q -Pbench -Dbench="NAME ARGUMENTS"}. */
public final class Bench {
  private static final String USAGE =
      """
      mvn -q -Pbench -Dbench="NAME ARGUMENTS [-- COMMAND]"
        jmh [PATTERN]             Walk, Playout, FirstMove, Move, Flood or Reading, with
                                      JMH's options
        solve                     the exact solver on empty boards
        first-call                a gomoku bot's first move in a new JVM
        deadline                  how far Minimax overruns a time budget
        level-times               a level's move, by a kept bot and by a new one
        stop                      how soon a stopped Search returns
        puzzles FILE [MILLIS]     how many won renju positions Minimax proves
        wins-in-three [GAMES]     how long Solver.winsWithin takes on 15x15
        memory                    what 30 bots and 8 solvers leave of the heap
        match [GAMES [BOT [ARENA [OPENINGS]]]]        BOT against COMMAND. That is Cloudict at
                                      connect6, crossfish at ultimate, an adapter (AdaptedEngine has
                                      the protocol) at pente and reversi, and else a Gomocup engine.
                                      BOT is as below, but a bare number is Minimax's milliseconds
                                      a move. 100/400 gives COMMAND 400 ms, and 75/5 gives Cloudict
                                      depth 5 in place of 3
        levels [GAMES [ARENA]]    each level against the one below
        ladder GAMES ARENA BOT...     each bot against the one before: a level, a skill (7 or
                                      skill-7), 100ms or 5000steps; after "lambda-" it is not told
                                      the rules. trained-50ms first trains for a minute.
                                      Also random, and uct-100ms at ultimate.
                                      In these three, GAMES may be a range, such as 120-200
        as-x GAMES ARENA BOT...       the first bot against each other, as X from the empty board
        calibration [GAMES [ARENA [STEPS]]]           scores beside the points that they yield
        self-play FILE [GAMES [STEPS [SEED]]]         the network's games against itself
        fit-network EPOCHS FILE...                    rewrites five-in-a-row.weights
        train RULES [SECONDS]                         rewrites ultimate.patterns or pente.patterns
        tune-gomoku [ROUNDS [GAMES [STEPS [SEED]]]]   rewrites TunedWeights.java
        tune-pruning [PAIRS [STEPS [EVALUATION]]]     rewrites the values in Margin.java
      """
          + ConnectFourBench.USAGE
          + MineBench.USAGE
          + "ARENA is one of "
          + List.of(Arena.values())
          + ".\nWhere it is not the opponent, COMMAND is a peer that is run and timed afterwards.";

  private Bench() {}

  public static void main(String[] args) throws Exception {
    List<String> all = List.of(args);
    int split = all.contains("--") ? all.indexOf("--") : all.size();
    List<String> own = all.subList(Math.min(1, split), split);
    List<String> peer = all.subList(Math.min(split + 1, all.size()), all.size());
    String name = split == 0 ? "help" : all.get(0);
    if (name.equals("match") && !peer.isEmpty()) {
      Optional<Path> openings = own.stream().skip(3).findFirst().map(Path::of);
      String sides = own.size() > 1 ? own.get(1) : "100";
      Series.againstEngine(Games.of(own), sides, arena(own, 2), openings, peer);
      return;
    }
    if (name.equals("paired") && !peer.isEmpty()) {
      MineBench.paired(own, peer);
      return;
    }
    if (ConnectFourBench.run(name, own, peer)) {
      return;
    }
    run(name, own);
    if (!peer.isEmpty()) {
      long start = System.nanoTime();
      int status = new ProcessBuilder(peer).inheritIO().start().waitFor();
      System.out.printf(
          "The peer took %.3f s, and ended with status %d%n",
          (System.nanoTime() - start) / 1e9, status);
    }
  }

  private static void run(String name, List<String> args) throws Exception {
    switch (name) {
      case "jmh" -> org.openjdk.jmh.Main.main(args.toArray(String[]::new));
      case "solve" -> BotTimes.solveEmptyBoards();
      case "first-call" -> FirstCall.run();
      case "deadline" -> BotTimes.overruns();
      case "level-times" -> LevelTimes.run();
      case "stop" -> BotTimes.stops();
      case "puzzles" -> RenjuPuzzles.run(Path.of(args.get(0)), number(args, 1, 100));
      case "wins-in-three" -> WinsInThree.run(number(args, 0, 10));
      case "memory" -> BotMemory.run();
      case "levels" ->
          Series.ladder(Games.of(args), arena(args, 1), List.of("easy", "medium", "hard", "best"));
      case "ladder" -> Series.ladder(Games.of(args), arena(args, 1), args.subList(2, args.size()));
      case "as-x" -> Series.asX(number(args, 0, 200), arena(args, 1), args.subList(2, args.size()));
      case "calibration" ->
          Calibration.run(number(args, 0, 1_000), arena(args, 1), number(args, 2, 5_000));
      case "self-play" ->
          NetworkTrainer.play(
              Path.of(args.get(0)),
              number(args, 1, 10_000),
              number(args, 2, 1_200),
              number(args, 3, 1));
      case "fit-network" ->
          NetworkTrainer.fit(number(args, 0, 6), args.stream().skip(1).map(Path::of).toList());
      case "train" -> PatternTrainer.run(args.get(0), number(args, 1, 600));
      case "tune-gomoku" ->
          Tuner.run(
              number(args, 0, 3),
              number(args, 1, 3_000),
              number(args, 2, 10_000),
              number(args, 3, 1));
      case "tune-pruning" ->
          MarginTuner.run(
              number(args, 0, 10_000),
              number(args, 1, 8_000),
              args.size() > 2 ? args.get(2) : "network");
      default -> {
        if (!MineBench.run(name, args)) {
          System.out.println(USAGE);
        }
      }
    }
  }

  private static Arena arena(List<String> args, int place) {
    return place < args.size() ? Arena.named(args.get(place)) : Arena.FREESTYLE;
  }

  static int number(List<String> args, int place, int otherwise) {
    return place < args.size() ? Integer.parseInt(args.get(place)) : otherwise;
  }
}
