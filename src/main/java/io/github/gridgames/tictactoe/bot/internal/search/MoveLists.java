package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.tictactoe.bot.internal.position.Position;
import java.util.ArrayList;
import java.util.List;

/** One reusable {@link MoveList} for each ply that a search has reached. */
final class MoveLists {
  private final Position position;
  private final List<MoveList> byPly = new ArrayList<>();

  MoveLists(Position position) {
    this.position = position;
  }

  MoveList current() {
    while (byPly.size() <= position.ply()) {
      byPly.add(new MoveList(position));
    }
    return byPly.get(position.ply());
  }
}
