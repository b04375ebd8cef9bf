package io.github.gridgames.gomocup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** A Gomocup engine on the standard input and output. */
public final class Main {
  /** The protocol allows a second after END. */
  private static final long GRACE_MILLIS = 500;

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    run(new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset())), System.out);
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
