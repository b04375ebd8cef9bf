package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A program that speaks the Gomocup protocol on its standard input and output. */
final class GomocupEngine implements Contestant {
  private static final int PATIENCE_SECONDS = 30;
  private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
  private static final String POINT = "\\d+, *\\d+";
  private static final Map<WinStrategy, Integer> RULE_CODES =
      Map.of(new KInARow(5), 0, new ExactlyKInARow(5), 1, new Renju(), 4);

  private final Process process;
  private final PrintWriter commands;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final int millis;
  private final int rule;
  private long lastAnswer = System.nanoTime();
  private int startedSize;

  /** How many moves of this game the engine has seen, its own included. */
  private int movesKnown;

  GomocupEngine(List<String> commandLine, int millis) throws IOException {
    this(commandLine, millis, new KInARow(5));
  }

  GomocupEngine(List<String> commandLine, int millis, WinStrategy rules) throws IOException {
    if (!RULE_CODES.containsKey(rules)) {
      throw new IllegalArgumentException("The Gomocup protocol has no code for " + rules);
    }
    this.millis = millis;
    rule = RULE_CODES.get(rules);
    process =
        new ProcessBuilder(commandLine).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    commands = new PrintWriter(process.outputWriter());
    Thread reader = new Thread(this::readAnswers, "engine output");
    reader.setDaemon(true);
    reader.start();
  }

  private void readAnswers() {
    try (BufferedReader output = process.inputReader()) {
      output.lines().forEach(line -> answers.add(line.strip()));
    } catch (IOException | UncheckedIOException closed) {
      answers.add("ERROR " + closed.getMessage());
    }
    answers.add("ERROR it has ended");
  }

  @Override
  public void newGame(int size) {
    settle();
    send(size == startedSize ? "RESTART" : "START " + size);
    await("OK");
    startedSize = size;
    movesKnown = 0;
    send("INFO timeout_turn " + millis);
    send("INFO timeout_match 0");
    send("INFO rule " + rule);
  }

  @Override
  public Cell move(Game game) {
    List<Cell> moves = game.moves();
    settle();
    if (moves.isEmpty()) {
      send("BEGIN");
    } else if (movesKnown == 0) {
      sendBoard(game);
    } else if (moves.size() == movesKnown + 1) {
      send("TURN " + nameOf(moves.get(movesKnown)));
    } else {
      throw new IllegalStateException(
          "The engine knows " + movesKnown + " moves, but the game has " + moves.size());
    }
    movesKnown = moves.size() + 1;
    String answer = await("(SUGGEST )?" + POINT);
    if (answer.startsWith("SUGGEST")) {
      send(answer.replace("SUGGEST", "PLAY"));
      answer = await(POINT);
    }
    String[] xy = answer.split(", *");
    return new Cell(Integer.parseInt(xy[1]), Integer.parseInt(xy[0]));
  }

  /** The protocol has no word for a pass, which renju forces where Black has only fouls left. */
  @Override
  public boolean needsAlternateTurns() {
    return true;
  }

  /** Once a game, as some engines do not clear their board for it; and in the order played. */
  private void sendBoard(Game game) {
    send("BOARD");
    for (Cell move : game.moves()) {
      boolean own = game.board().markAt(move).orElseThrow() == game.turn();
      send(nameOf(move) + (own ? ",1" : ",2"));
    }
    send("DONE");
  }

  private static String nameOf(Cell cell) {
    return cell.col() + "," + cell.row();
  }

  private void send(String line) {
    commands.print(line + "\r\n");
    commands.flush();
  }

  /**
   * Some engines drop a command that follows their last answer at once. Call this before timing a
   * move, or the wait counts as the engine's.
   */
  public void settle() {
    for (long left = untilSettled(); left > 0; left = untilSettled()) {
      LockSupport.parkNanos(left);
    }
  }

  private long untilSettled() {
    return lastAnswer + SETTLING_NANOS - System.nanoTime();
  }

  private String await(String pattern) {
    long deadline =
        System.nanoTime()
            + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)
            + TimeUnit.MILLISECONDS.toNanos(millis);
    try {
      while (true) {
        String line = answers.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (line == null || line.startsWith("ERROR") || line.startsWith("UNKNOWN")) {
          throw new IllegalStateException(
              "The engine failed: " + (line == null ? "no answer" : line));
        }
        if (line.matches(pattern)) {
          lastAnswer = System.nanoTime();
          return line;
        }
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while waiting for the engine");
    }
  }

  @Override
  public void close() {
    send("END");
    process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join().destroy();
  }
}
