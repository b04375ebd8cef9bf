package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A program that speaks the Gomocup protocol on its standard input and output. */
final class GomocupEngine implements Contestant {
  private static final int PATIENCE_SECONDS = 30;
  private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
  private static final String ENDED = "ERROR it has ended";

  private final Process process;
  private final PrintWriter commands;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final int millis;
  private long lastAnswer = System.nanoTime();

  GomocupEngine(List<String> commandLine, int millis) throws IOException {
    this.millis = millis;
    process =
        new ProcessBuilder(commandLine).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    commands = new PrintWriter(process.outputWriter(), true);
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
    answers.add(ENDED);
  }

  @Override
  public void newGame(int size) {
    settle();
    commands.println("START " + size);
    await("OK");
    commands.println("INFO timeout_turn " + millis);
    commands.println("INFO timeout_match 0");
    commands.println("INFO rule 0");
  }

  /** Moves are sent in the order played, which some engines rely on. */
  @Override
  public Cell move(Game game) {
    settle();
    commands.println("BOARD");
    for (Cell move : game.moves()) {
      boolean own = game.board().markAt(move).orElseThrow() == game.turn();
      commands.println(move.col() + "," + move.row() + (own ? ",1" : ",2"));
    }
    commands.println("DONE");
    String[] xy = await("\\d+, *\\d+").split(", *");
    return new Cell(Integer.parseInt(xy[1]), Integer.parseInt(xy[0]));
  }

  /** Some engines drop a command that follows their last answer at once. */
  private void settle() {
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
        if (line == null || line.startsWith("ERROR")) {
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
    commands.println("END");
    process.destroy();
  }
}
