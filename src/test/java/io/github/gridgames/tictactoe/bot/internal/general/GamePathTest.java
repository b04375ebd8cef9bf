package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patch;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamePathTest {
  /** Large boards share pages with one another, and a path hashes only the pages that differ. */
  @ParameterizedTest
  @ValueSource(ints = {9, 33, 100})
  void aKeyDependsOnThePositionAndNotOnTheWayThere(int side) {
    InProgress start = Loops.state(new KInARow(side), new Board(side), Mark.X);
    GamePath path = pathAt(start);
    Map<Long, Board> seen = new HashMap<>();
    Random random = new Random(side);
    for (int step = 0; step < 300; step++) {
      int move = random.nextInt(side * side);
      if (path.ply() > random.nextInt(12)) {
        path.undo();
      } else if (path.allows(move)) {
        path.play(move);
      }
      assertThat(path.key()).isEqualTo(pathAt((InProgress) path.state()).key());
      assertThat(seen.computeIfAbsent(path.key(), key -> path.board())).isEqualTo(path.board());
    }
    assertThat(seen).hasSizeGreaterThan(100);
  }

  private static GamePath pathAt(InProgress state) {
    GameKnowledge nothing = GameKnowledge.none(Patch.around(state.board()));
    GamePath path = new GamePath(Loops.metered(state), nothing, false);
    path.reset(state);
    return path;
  }
}
