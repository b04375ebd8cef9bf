package io.github.gridgames.gomocup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** A Gomocup engine on the standard input and output. */
public final class Main {
  /** The protocol allows a second after END. */
  private static final long GRACE_MILLIS = 500;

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
    Brain brain = new Brain();
    ExecutorService thinker = Executors.newSingleThreadExecutor();
    try {
      String line = in.readLine();
      for (; line != null && !line.strip().equalsIgnoreCase("END"); line = in.readLine()) {
        String command = line;
        thinker.execute(() -> brain.answer(command).ifPresent(text -> out.print(text + "\r\n")));
      }
      thinker.shutdown();
      thinker.awaitTermination(line == null ? Long.MAX_VALUE : GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } finally {
      thinker.shutdownNow();
    }
  }
}
