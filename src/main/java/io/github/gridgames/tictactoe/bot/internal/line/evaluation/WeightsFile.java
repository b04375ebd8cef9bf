package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** Holds the {@link Network} of the jar, so that other games never load it. */
final class WeightsFile {
  static final String NAME = "five-in-a-row.weights";
  static final Network NETWORK = read();

  private WeightsFile() {}

  private static Network read() {
    try (DataInputStream in =
        new DataInputStream(requireNonNull(WeightsFile.class.getResourceAsStream(NAME), NAME))) {
      byte[] bytes = new byte[Network.BYTES];
      in.readFully(bytes);
      return new Network(ByteBuffer.wrap(bytes));
    } catch (IOException brokenJar) {
      throw new UncheckedIOException(brokenJar);
    }
  }
}
