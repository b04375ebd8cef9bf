package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.ArrayList;
import java.util.List;

/** One reusable {@link MoveList} for each ply that a search has reached. */
final class MoveLists {
  private final Position position;
  private final List<MoveList> byPly = new ArrayList<>();
  private final IntList scratch = new IntList();

  private long bytesLeft;

  MoveLists(Position position, Workspace workspace) {
    this.position = position;
    bytesLeft = workspace.listBytes();
  }

  /** Whether the lists have outgrown their memory, as they can on a huge board. */
  boolean areFull() {
    return bytesLeft < 0;
  }

  MoveList current() {
    while (byPly.size() <= position.ply()) {
      byPly.add(new MoveList(position, scratch, bytes -> bytesLeft -= bytes));
    }
    return byPly.get(position.ply());
  }
}
