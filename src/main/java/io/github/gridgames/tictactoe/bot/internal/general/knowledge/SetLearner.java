package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.sideOf;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One round of learning {@link WinningSets} from the rules. It fills a board with one side's marks,
 * avoiding the known sets, until the rules name a winner. It shrinks that to a smallest set, and
 * asks the rules about that shape in every place and orientation, wrapped round the edges too. For
 * rules that refuse such boards, the other side gets its share of marks, which win nothing.
 */
final class SetLearner {
  static final int MAX_SET_SIZE = 23;

  private static final int ORIENTATIONS = 8;
  private static final int[] OUTSIDE = {-1};

  private final MeteredRules rules;
  private final WinningSets known;
  private final Patch patch;
  private final Mark mark;

  /** The other side's marks, if the counts must fit. */
  private final List<Cell> fillers = new ArrayList<>();

  private final Map<Integer, Boolean> verdicts = new HashMap<>();

  private SetLearner(MeteredRules rules, WinningSets known) {
    this.rules = rules;
    this.known = known;
    patch = known.patch();
    mark = MeteredRules.markOf(known.rounds() % 2);
  }

  /** What is known after the round. It is of no use if the budget ran out meanwhile. */
  static WinningSets nextRound(RuleDescriptor rule, WinningSets known, Meter meter) {
    MeteredRules rules = new MeteredRules(rule, known.patch().emptyBoard(), meter.share(1));
    Optional<WinningSets> more =
        rules.suppose(() -> Optional.of(new SetLearner(rules, known).learn()), Optional.empty());
    return more.orElseGet(() -> known.refused());
  }

  private WinningSets learn() {
    List<Cell> filled = new ArrayList<>();
    Optional<Mark> winner = fill(filled);
    if (winner.equals(Optional.of(mark)) && known.areLosing()) {
      return known.forWinning();
    }
    List<Cell> shape = winner.equals(verdictFor(mark)) ? shrink(filled) : List.of();
    if (shape.size() > MAX_SET_SIZE || known.areTooMany()) {
      return known.abandoned(true);
    }
    BitSet ways = new BitSet();
    List<int[]> own = placements(shape, ways);
    List<int[]> others = new ArrayList<>();
    for (int i = 0; i < own.size() && !rules.isSpent(); i++) {
      if (!known.contains(1 - sideOf(mark), own.get(i))
          && wins(own.get(i), mark.opponent(), ORIENTATIONS)) {
        others.add(own.get(i));
      }
    }
    boolean x = mark == Mark.X;
    return new WinningSets(known, x ? own : others, x ? others : own, ways);
  }

  /** Adds marks in a random order until one ends the game, and returns the winner, if any. */
  private Optional<Mark> fill(List<Cell> filled) {
    int[] order = IntStream.range(0, patch.size()).toArray();
    new SplitMix(known.rounds()).sampleToFront(order, order.length, order.length);
    int side = sideOf(mark);
    int[] missing = known.of(side).stream().mapToInt(set -> set.length).toArray();
    Board board = patch.emptyBoard();
    for (int i = 0; i < order.length && !rules.isSpent(); i++) {
      Cell cell = patch.cellAt(order[i]);
      int[] sets = known.areToBeAvoided() ? known.through(side, order[i]) : new int[0];
      if (fillers.size() < fillersFor(filled.size() + 1, mark)) {
        Board next = board.place(cell, mark.opponent());
        if (rules.winner(next, cell).isEmpty()) {
          board = next;
          fillers.add(cell);
        }
      } else if (Arrays.stream(sets).noneMatch(set -> missing[set] == 1)) {
        board = board.place(cell, mark);
        filled.add(cell);
        Optional<Mark> winner = rules.winner(board, cell);
        if (winner.isPresent()) {
          return winner;
        }
        Arrays.stream(sets).forEach(set -> missing[set]--);
      }
    }
    return Optional.empty();
  }

  private List<Cell> shrink(List<Cell> filled) {
    List<Cell> needed = new ArrayList<>(filled);
    Board board = boardOf(needed, mark);
    for (int i = 0; i < filled.size() && !rules.isSpent(); i++) {
      int place = needed.indexOf(filled.get(i));
      int spare = fillersFor(needed.size(), mark) - 1;
      Board smaller = board.without(filled.get(i));
      smaller = spare < 0 ? smaller : smaller.without(fillers.get(spare));
      if (needed.size() > 1 && rules.winner(smaller, null).equals(verdictFor(mark))) {
        board = smaller;
        needed.remove(place);
      }
    }
    return needed;
  }

  /** The images of a shape that are new, and that the rules say win. It notes the ways that do. */
  private List<int[]> placements(List<Cell> shape, BitSet ways) {
    Map<IntBuffer, Boolean> tried = new HashMap<>();
    List<int[]> found = new ArrayList<>();
    int count =
        shape.isEmpty() || known.contains(sideOf(mark), setOf(shape))
            ? 0
            : ORIENTATIONS * patch.size();
    for (int way = 0; way < count && !rules.isSpent(); way++) {
      int[] set = known.isWorthTrying(way) ? image(shape, way) : OUTSIDE;
      if (set[0] >= 0) {
        Boolean good = tried.get(IntBuffer.wrap(set));
        if (good == null) {
          boolean old = known.contains(sideOf(mark), set);
          good = old || wins(set, mark, way / patch.size());
          tried.put(IntBuffer.wrap(set), good);
          if (good && !old) {
            found.add(set);
          }
        }
        ways.set(way, good);
      }
    }
    return found;
  }

  private int[] setOf(List<Cell> shape) {
    return shape.stream()
        .mapToInt(cell -> patch.indexOf(cell.row(), cell.col()))
        .sorted()
        .toArray();
  }

  /** The shape with the patch turned and shifted; sorted, with -1 for what is outside. */
  private int[] image(List<Cell> shape, int way) {
    int orientation = way / patch.size();
    Cell shift = patch.cellAt(way % patch.size());
    // A patch of a larger board does not wrap round, so there the shape turns about its first cell.
    Cell pivot = patch.isWhole() ? new Cell(0, 0) : shape.get(0);
    int[] set = new int[shape.size()];
    for (int i = 0; i < set.length; i++) {
      int down = (shape.get(i).row() - pivot.row()) * ((orientation & 1) == 0 ? 1 : -1);
      int right = (shape.get(i).col() - pivot.col()) * ((orientation & 2) == 0 ? 1 : -1);
      boolean transposed = (orientation & 4) != 0;
      set[i] =
          patch.indexOf(
              Math.floorMod(shift.row() + (transposed ? right : down), patch.boardRows()),
              Math.floorMod(shift.col() + (transposed ? down : right), patch.boardCols()));
    }
    Arrays.sort(set);
    return set;
  }

  /** A verdict on a huge board is slow, so there the first of each orientation stands for all. */
  private boolean wins(int[] set, Mark owner, int orientation) {
    return patch.isWhole()
        ? wins(set, owner)
        : verdicts.computeIfAbsent(orientation, first -> wins(set, owner));
  }

  private boolean wins(int[] set, Mark owner) {
    List<Cell> cells = new ArrayList<>(set.length);
    for (int i = 0; i < set.length; i++) {
      // Wrapping a turned shape round a narrow board can fold it onto itself.
      if (i > 0 && set[i] == set[i - 1]) {
        return false;
      }
      cells.add(patch.cellAt(set[i]));
    }
    Board board = boardOf(cells, owner);
    return board.cellsOf(owner.opponent()).size() == fillersFor(set.length, owner)
        && rules.winner(board, null).equals(verdictFor(owner));
  }

  private Board boardOf(List<Cell> cells, Mark owner) {
    Board board = patch.emptyBoard();
    for (Cell cell : cells) {
      board = board.place(cell, owner);
    }
    int wanted = fillersFor(cells.size(), owner);
    for (int i = 0; wanted > 0 && i < fillers.size() + patch.size(); i++) {
      Cell cell = i < fillers.size() ? fillers.get(i) : patch.cellAt(i - fillers.size());
      if (board.markAt(cell).isEmpty()) {
        board = board.place(cell, owner.opponent());
        wanted--;
      }
    }
    return board;
  }

  /** The other side's marks on a board where the owner has just put down the last of its own. */
  private int fillersFor(int marks, Mark owner) {
    return known.needFittingCounts() ? marks - (owner == Mark.X ? 1 : 0) : 0;
  }

  private Optional<Mark> verdictFor(Mark owner) {
    return Optional.of(known.areLosing() ? owner.opponent() : owner);
  }
}
