package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** One reusable {@link MoveList} for each ply that a search has reached. */
final class MoveLists {
  private final Position position;
  private final List<MoveList> byPly = new ArrayList<>();
  private final IntList scratch = new IntList();

  private final IntUnaryOperator urgencies;
  private long bytesLeft;

  MoveLists(Position position, Workspace workspace) {
    this(position, workspace, position::urgency);
  }

  MoveLists(Position position, Workspace workspace, IntUnaryOperator urgencies) {
    this.urgencies = urgencies;
    this.position = position;
    bytesLeft = workspace.listBytes();
  }

  /** Whether the lists have outgrown their memory, as they can on a huge board. */
  boolean areFull() {
    return bytesLeft < 0;
  }

  MoveList current() {
    while (byPly.size() <= position.ply()) {
      byPly.add(new MoveList(position, urgencies, scratch, bytes -> bytesLeft -= bytes));
    }
    return byPly.get(position.ply());
  }
}
