package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.sideOf;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Asks the rules for one more shape of {@link WinningSets}. It fills a board with one side's marks,
 * avoiding the known sets, until the rules name a winner. It shrinks that to a smallest set, and
 * asks about that shape in every place and orientation, wrapped round the edges too. For rules that
 * refuse such boards, the other side gets its share of marks, which win nothing.
 */
final class SetProbe {
  private static final int ORIENTATIONS = 8;

  private final MeteredRules rules;
  private final WinningSets known;
  private final Patch patch;
  private final Mark mark;

  /** The other side's marks, if the counts must fit. */
  private final List<Cell> fillers = new ArrayList<>();

  private final Map<Integer, Boolean> verdicts = new HashMap<>();
  private final int round;

  SetProbe(MeteredRules rules, WinningSets known, int round) {
    this.rules = rules;
    this.known = known;
    this.round = round;
    patch = known.patch();
    mark = MeteredRules.markOf(round % 2);
  }

  /** The known sets and the new; or a fresh start, if those were thought to lose and one wins. */
  WinningSets run() {
    List<Cell> filled = new ArrayList<>();
    Optional<Mark> winner = fill(filled);
    if (winner.equals(Optional.of(mark)) && known.areLosing()) {
      return WinningSets.none(patch, false, known.needFittingCounts());
    }
    List<Cell> shape = winner.equals(verdictFor(mark)) ? shrink(filled) : List.of();
    if (shape.isEmpty()) {
      return known;
    }
    List<int[]> own = placements(shape);
    List<int[]> others = new ArrayList<>();
    for (int i = 0; i < own.size() && !rules.isSpent(); i++) {
      if (!known.contains(1 - sideOf(mark), own.get(i))
          && wins(own.get(i), mark.opponent(), ORIENTATIONS)) {
        others.add(own.get(i));
      }
    }
    return mark == Mark.X ? known.plus(own, others) : known.plus(others, own);
  }

  /** Adds marks in a random order until one ends the game, and returns the winner, if any. */
  private Optional<Mark> fill(List<Cell> filled) {
    int[] order = IntStream.range(0, patch.size()).toArray();
    new SplitMix(round).sampleToFront(order, order.length, order.length);
    int side = sideOf(mark);
    int[] missing = known.of(side).stream().mapToInt(set -> set.length).toArray();
    Board board = patch.emptyBoard();
    for (int i = 0; i < order.length && !rules.isSpent(); i++) {
      Cell cell = patch.cellAt(order[i]);
      int[] sets = known.through(side, order[i]);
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

  /** Takes away each mark that the verdict does not need. */
  private List<Cell> shrink(List<Cell> filled) {
    List<Cell> needed = new ArrayList<>(filled);
    Board board = boardOf(needed, mark);
    for (int i = 0; i < filled.size() && needed.size() > 1 && !rules.isSpent(); i++) {
      int spare = fillersFor(needed.size(), mark) - 1;
      Board smaller = board.without(filled.get(i));
      smaller = spare < 0 ? smaller : smaller.without(fillers.get(spare));
      if (rules.winner(smaller, null).equals(verdictFor(mark))) {
        board = smaller;
        needed.remove(filled.get(i));
      }
    }
    return needed;
  }

  /** The images of a shape that are new, and that the rules say win. */
  private List<int[]> placements(List<Cell> shape) {
    Set<IntBuffer> tried = new HashSet<>();
    List<int[]> found = new ArrayList<>();
    for (int way = 0; way < ORIENTATIONS * patch.size() && !rules.isSpent(); way++) {
      int[] set = image(shape, way);
      boolean isNew =
          set[0] >= 0 && tried.add(IntBuffer.wrap(set)) && !known.contains(sideOf(mark), set);
      if (isNew && wins(set, mark, way / patch.size())) {
        found.add(set);
      }
    }
    return found;
  }

  /** The shape, turned about its first cell and shifted; sorted, with -1 for what is outside. */
  private int[] image(List<Cell> shape, int way) {
    int orientation = way / patch.size();
    Cell shift = patch.cellAt(way % patch.size());
    Cell pivot = shape.get(0);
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
    Board board = boardOf(Arrays.stream(set).mapToObj(patch::cellAt).collect(toList()), owner);
    // Wrapping a turned shape round a narrow board can fold it onto itself.
    return board.count(owner) == set.length
        && board.count(owner.opponent()) == fillersFor(set.length, owner)
        && rules.winner(board, null).equals(verdictFor(owner));
  }

  private Board boardOf(List<Cell> cells, Mark owner) {
    Board board = patch.emptyBoard();
    for (Cell cell : cells) {
      board = board.with(cell, owner);
    }
    int wanted = fillersFor(cells.size(), owner);
    for (int i = 0; wanted > 0 && i < fillers.size() + patch.size(); i++) {
      Cell cell = i < fillers.size() ? fillers.get(i) : patch.cellAt(i - fillers.size());
      if (board.isEmpty(cell)) {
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
