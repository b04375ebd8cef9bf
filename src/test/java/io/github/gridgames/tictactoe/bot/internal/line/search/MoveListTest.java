package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 50, maxDiscardRatio = 20)
class MoveListTest {
  @Seeded
  void theTableOfTopMovesChangesNeitherTheMovesNorTheirOrder(
      @ForAll long seed, @ForAll @IntRange(min = 40, max = 63) int empty) {
    Random random = new Random(seed);
    Optional<Board> board = Endgames.fill(new Board(8), new Renju(), empty, random);
    Assume.that(board.isPresent());
    Workspace workspace = Positions.workspace(new Renju(), board.get());
    Position position = workspace.setUp(board.get(), Mark.X, Positions.ample());
    MoveList list = new MoveList(position);
    list.generate(Tactics.NO_CELL, false);
    int tableMove =
        random.nextBoolean() ? list.cellAt(random.nextInt(list.size())) : Tactics.NO_CELL;
    list.generate(tableMove, false);
    boolean complete = list.isComplete();
    List<Integer> expected = drain(list);

    // The first time stores the top moves, and the second reads them.
    for (int time = 0; time < 2; time++) {
      MoveList fresh = new MoveList(position);
      fresh.generateFromTop(tableMove, workspace.topMoves, new MoveHistory(Pruning.WITH_NETWORK));
      assertThat(fresh.isComplete()).isEqualTo(complete);
      assertThat(drain(fresh)).isEqualTo(expected);
    }
  }

  @Test
  void aMoveThatKeepsRefutingOvertakesThoseTriedBeforeIt() {
    Board board = Board.parse(("........\n".repeat(3) + "...XO...\n").repeat(2));
    Workspace workspace = Positions.workspace(new Renju(), board);
    MoveList list = new MoveList(workspace.setUp(board, Mark.X, Positions.ample()));
    MoveHistory history = new MoveHistory(Pruning.WITH_NETWORK);
    list.generateFromTop(Tactics.NO_CELL, workspace.topMoves, history);
    List<Integer> tried = List.of(list.next(), list.next(), list.next());

    for (int time = 0; time < 5; time++) {
      history.noteCutoff(list, 0, 4 * Pruning.PLY);
    }

    list.generateFromTop(Tactics.NO_CELL, workspace.topMoves, history);
    assertThat(drain(list)).startsWith(tried.get(2));
    assertThat(tried.subList(0, 2)).allMatch(cell -> history.bonus(cell, 0) < 0);
    assertThat(tried).allMatch(cell -> history.bonus(cell, 1) == 0);
  }

  private static List<Integer> drain(MoveList list) {
    List<Integer> moves = new ArrayList<>();
    while (list.hasNext()) {
      moves.add(list.next());
    }
    return moves;
  }
}
