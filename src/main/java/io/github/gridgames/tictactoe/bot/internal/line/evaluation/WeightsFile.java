package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.contract.Resource;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Holds the {@link Network} of the jar, so that other games never load it. */
final class WeightsFile implements Resource.Parser<Network> {
  static final String NAME = "five-in-a-row.weights";
  static final Resource<Network> NETWORK = new Resource<>(NAME, new WeightsFile());

  private WeightsFile() {}

  @Override
  public Network parse(DataInputStream in) throws IOException {
    byte[] bytes = new byte[Network.BYTES];
    in.readFully(bytes);
    return new Network(ByteBuffer.wrap(bytes));
  }
}
