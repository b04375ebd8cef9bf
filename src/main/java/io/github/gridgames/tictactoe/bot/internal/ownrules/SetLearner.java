package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/**
 * One round of learning {@link WinningSets} from the rules. It fills a board with one side's marks,
 * avoiding the known sets, until the rules name a winner. It shrinks that to a smallest set, and
 * asks the rules about that shape in every place and orientation, wrapped round the edges too.
 */
final class SetLearner {
  private static final int MAX_SET_SIZE = 24;
  private static final int ORIENTATIONS = 8;

  private final MeteredRules rules;
  private final WinningSets known;
  private final Region region;
  private final int side;
  private final Mark mark;

  private SetLearner(MeteredRules rules, WinningSets known) {
    this.rules = rules;
    this.known = known;
    region = known.region();
    mark = known.rounds() % 2 == 0 ? Mark.X : Mark.O;
    side = Position.sideOf(mark);
  }

  /** What is known after the round. It is of no use if the budget ran out meanwhile. */
  static WinningSets nextRound(MeteredRules rules, WinningSets known) {
    long before = rules.meter().spent();
    try {
      SetLearner learner = new SetLearner(rules, known);
      List<Cell> shape = learner.shrink(learner.fill());
      if (shape.size() <= MAX_SET_SIZE && !known.areTooMany()) {
        return known.with(
            learner.placements(shape, Mark.X),
            learner.placements(shape, Mark.O),
            rules.meter().spent() - before);
      }
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (RuntimeException refused) {
      // A rule may refuse boards that no game reaches. A real fault will show on a real board.
    }
    return known.abandoned(rules.meter().spent() - before);
  }

  /** The marks that first win, in a random order; none if the board fills without that. */
  private List<Cell> fill() {
    int[] order = IntStream.range(0, region.size()).toArray();
    new SplitMix(known.rounds()).sampleToFront(order, order.length, order.length);
    int[] missing = known.of(side).stream().mapToInt(set -> set.length).toArray();
    List<Cell> filled = new ArrayList<>();
    Board board = region.emptyBoard();
    for (int i = 0; i < order.length && !rules.isSpent(); i++) {
      int[] sets = known.through(side, order[i]);
      if (Arrays.stream(sets).noneMatch(set -> missing[set] == 1)) {
        Cell cell = region.cellAt(order[i]);
        board = board.place(cell, mark);
        filled.add(cell);
        Optional<Mark> winner = rules.winnerAfter(board, cell);
        if (winner.isPresent()) {
          return winner.get() == mark ? filled : List.of();
        }
        Arrays.stream(sets).forEach(set -> missing[set]--);
      }
    }
    return List.of();
  }

  private List<Cell> shrink(List<Cell> winning) {
    Board board = boardOf(winning, mark);
    List<Cell> needed = new ArrayList<>();
    for (int i = 0; i < winning.size() && !rules.isSpent(); i++) {
      Board smaller = board.without(winning.get(i));
      if (rules.winner(smaller).equals(Optional.of(mark))) {
        board = smaller;
      } else {
        needed.add(winning.get(i));
      }
    }
    return needed;
  }

  /** The images of a shape that are new, and that the rules say win for the owner. */
  private List<int[]> placements(List<Cell> shape, Mark owner) {
    Set<IntBuffer> tried = new HashSet<>();
    known.of(Position.sideOf(owner)).forEach(set -> tried.add(IntBuffer.wrap(set)));
    List<int[]> found = new ArrayList<>();
    for (int orientation = 0; orientation < ORIENTATIONS && !shape.isEmpty(); orientation++) {
      for (int anchor = 0; anchor < region.size() && !rules.isSpent(); anchor++) {
        int[] set = image(shape, orientation, region.cellAt(anchor));
        if (set[0] >= 0 && tried.add(IntBuffer.wrap(set)) && wins(set, owner)) {
          found.add(set);
        }
      }
    }
    return found;
  }

  /** The shape turned, with its first cell at the anchor; sorted, with -1 for what is outside. */
  private int[] image(List<Cell> shape, int orientation, Cell anchor) {
    int[] set = new int[shape.size()];
    for (int i = 0; i < set.length; i++) {
      int down = (shape.get(i).row() - shape.get(0).row()) * ((orientation & 1) == 0 ? 1 : -1);
      int right = (shape.get(i).col() - shape.get(0).col()) * ((orientation & 2) == 0 ? 1 : -1);
      boolean transposed = (orientation & 4) != 0;
      set[i] =
          region.indexOf(
              Math.floorMod(anchor.row() + (transposed ? right : down), region.boardRows()),
              Math.floorMod(anchor.col() + (transposed ? down : right), region.boardCols()));
    }
    Arrays.sort(set);
    return set;
  }

  private boolean wins(int[] set, Mark owner) {
    Board board = region.emptyBoard();
    for (int i = 0; i < set.length; i++) {
      // Wrapping a turned shape round a narrow board can fold it onto itself.
      if (i > 0 && set[i] == set[i - 1]) {
        return false;
      }
      board = board.place(region.cellAt(set[i]), owner);
    }
    return rules.winner(board).equals(Optional.of(owner));
  }

  private Board boardOf(List<Cell> cells, Mark owner) {
    Board board = region.emptyBoard();
    for (Cell cell : cells) {
      board = board.place(cell, owner);
    }
    return board;
  }
}
