package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.solver.TraitTuner;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Tuner;
import io.github.gridgames.tictactoe.bot.internal.search.MarginTuner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The entry to every measurement: {@code mvn -q -Pbench -Dbench="NAME ARGUMENTS"}. */
public final class Bench {
  private static final String USAGE =
      """
      mvn -q -Pbench -Dbench="NAME ARGUMENTS [-- COMMAND]"
        jmh [PATTERN]             Walk, FirstMove, Move, Flood or Reading, with JMH's options
        solve                     the exact solver on empty boards
        deadline                  how far Minimax overruns a time budget
        match [GAMES [MILLIS]]    Minimax against COMMAND, which speaks the Gomocup protocol
        levels [GAMES]            each level against the one below
        odds [FILE]               odds and hints on the views in FILE, or on views from play
        win-rate [GAMES [PATTERN]]  auto-play, on rows such as "expert OPENING"
        no-guess                  no-guess boards: time, failures and 3BV
        hostile                   the solver on views made to defeat it
        tune-gomoku [ROUNDS [GAMES [STEPS [SEED]]]]   rewrites TunedWeights.java
        tune-pruning [PAIRS [STEPS]]                  rewrites the values in Margin.java
        tune-mines [GAMES [SEED]]                     rewrites the weights in Trait.java
      Except in a match, COMMAND is a peer that is run and timed afterwards, in the same run.""";

  private Bench() {}

  public static void main(String[] args) throws Exception {
    List<String> all = List.of(args);
    int split = all.contains("--") ? all.indexOf("--") : all.size();
    List<String> own = all.subList(Math.min(1, split), split);
    List<String> peer = all.subList(Math.min(split + 1, all.size()), all.size());
    String name = split == 0 ? "help" : all.get(0);
    if (name.equals("match") && !peer.isEmpty()) {
      Match.againstEngine(number(own, 0, 200), number(own, 1, 100), peer);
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

  private static void run(String name, List<String> args) throws IOException {
    switch (name) {
      case "jmh" -> org.openjdk.jmh.Main.main(args.toArray(String[]::new));
      case "solve" -> BotTimes.solveEmptyBoards();
      case "deadline" -> BotTimes.overruns();
      case "levels" -> Match.betweenLevels(number(args, 0, 200));
      case "odds" ->
          OddsTimes.run(args.isEmpty() ? Views.fromPlay(1_000) : Views.read(Path.of(args.get(0))));
      case "win-rate" -> WinRates.run(number(args, 0, 100_000), args.size() > 1 ? args.get(1) : "");
      case "no-guess" -> NoGuessBoards.run();
      case "hostile" -> OddsTimes.hostile();
      case "tune-gomoku" ->
          Tuner.run(
              number(args, 0, 3),
              number(args, 1, 3_000),
              number(args, 2, 10_000),
              number(args, 3, 1));
      case "tune-pruning" -> MarginTuner.run(number(args, 0, 10_000), number(args, 1, 8_000));
      case "tune-mines" -> TraitTuner.run(number(args, 0, 200_000), number(args, 1, 0));
      default -> System.out.println(USAGE);
    }
  }

  private static int number(List<String> args, int place, int otherwise) {
    return place < args.size() ? Integer.parseInt(args.get(place)) : otherwise;
  }
}
