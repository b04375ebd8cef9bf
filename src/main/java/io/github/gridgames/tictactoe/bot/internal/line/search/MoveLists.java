package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.ArrayList;
import java.util.List;

/** One reusable {@link MoveList} for each ply that a search has reached, and what they share. */
final class MoveLists {
  final IntList scratch = new IntList();
  private final Position position;
  private final boolean byShapes;
  private final List<MoveList> byPly = new ArrayList<>();
  private long bytesLeft;

  /** With {@code byShapes} they order their moves without the network, which is much cheaper. */
  MoveLists(Position position, long bytes, boolean byShapes) {
    this.position = position;
    this.byShapes = byShapes;
    bytesLeft = bytes;
  }

  /** Whether the lists have outgrown their memory, as they can on a huge board. */
  boolean areFull() {
    return bytesLeft < 0;
  }

  void noteGrowth(int bytes) {
    bytesLeft -= bytes;
  }

  int urgency(int cell) {
    return byShapes ? Weights.TUNED.urgency(position, cell) : position.urgency(cell);
  }

  MoveList current() {
    while (byPly.size() <= position.ply()) {
      byPly.add(new MoveList(position, this));
    }
    return byPly.get(position.ply());
  }
}
