package io.github.gridgames.gomocup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;

/** A Gomocup engine on the standard input and output. */
public final class Main {
  private static final String END = "END";

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    warmUp();
    run(new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset())), System.out);
  }

  /** Loads the search before any clock runs, or the first move would be late. */
  private static void warmUp() {
    Brain brain = new Brain();
    List.of("START 15", "INFO timeout_turn 200", "TURN 7,7").forEach(brain::answer);
  }

  /** The brain has a thread of its own, so that END is heard while it thinks. */
  static void run(BufferedReader in, PrintStream out) throws IOException, InterruptedException {
    BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    Thread thinker = new Thread(() -> answer(lines, out));
    thinker.setDaemon(true);
    thinker.start();
    String line = in.readLine();
    for (; line != null && !line.strip().equalsIgnoreCase(END); line = in.readLine()) {
      lines.add(line);
    }
    lines.add(END);
    if (line != null) {
      thinker.interrupt();
    }
    thinker.join();
  }

  /** Once interrupted, it stops at the first move that it owes. */
  private static void answer(BlockingQueue<String> lines, PrintStream out) {
    Brain brain = new Brain();
    try {
      for (String line = next(lines); !line.equals(END); line = next(lines)) {
        brain.answer(line).ifPresent(text -> out.print(text + "\r\n"));
      }
    } catch (CancellationException ended) {
      // The manager wants no more, not even a late move.
    }
  }

  private static String next(BlockingQueue<String> lines) {
    try {
      return lines.take();
    } catch (InterruptedException ended) {
      Thread.currentThread().interrupt();
      return lines.remove(); // END is queued before the interrupt.
    }
  }
}
