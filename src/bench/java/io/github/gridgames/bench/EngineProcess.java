package io.github.gridgames.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Another program, which reads commands and writes answers a line at a time. */
final class EngineProcess implements AutoCloseable {
  /** An engine that is given a depth and no time can take minutes over one turn. */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private static final String FAILURE = "(?i)(error|unknown).*";

  private final Process process;
  private final PrintWriter commands;
  private final String lineEnd;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();

  EngineProcess(List<String> commandLine, String lineEnd) throws IOException {
    this.lineEnd = lineEnd;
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

  void send(String line) {
    commands.print(line + lineEnd);
    commands.flush();
  }

  /** The next line, which must match the pattern. */
  String expect(String pattern) {
    String line = nextLine(System.nanoTime() + PATIENCE.toNanos());
    if (!line.matches(pattern)) {
      throw new IllegalStateException(
          "The engine's answer '" + line + "' does not match '" + pattern + "'");
    }
    return line;
  }

  /** The next line that matches the pattern. What the engine says before it is skipped. */
  String await(String pattern) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    String line;
    do {
      line = nextLine(deadline);
    } while (!line.matches(pattern));
    return line;
  }

  private String nextLine(long deadline) {
    try {
      String line = answers.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (line == null || line.matches(FAILURE)) {
        throw new IllegalStateException(
            "The engine failed: " + (line == null ? "no answer" : line));
      }
      return line;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while waiting for the engine");
    }
  }

  /** Ends its input, and stops it if it is still running a second later. */
  @Override
  public void close() {
    commands.close();
    process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join().destroy();
  }
}
