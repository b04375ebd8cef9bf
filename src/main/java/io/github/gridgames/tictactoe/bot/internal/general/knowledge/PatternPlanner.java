package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout.Table;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout.Tuple;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Lays tuples over a board: small blocks, lines, and the winning sets. Two share a table if a
 * symmetry of the game, a shift, or both lead from one to the other, and their cells are of like
 * kinds. Not thread-safe.
 */
final class PatternPlanner {
  /** The entries that the tables of one shape may have, which keeps stored patterns small. */
  private static final int MOST_ENTRIES = 60_000;

  /** On a board with longer sides, lines are seen through windows. */
  private static final int LONGEST_LINE = 8;

  private static final int SHORTEST_LINE = 3;
  private static final int WINDOW = 6;
  private static final int TILE = 3;
  private static final int MOST_TILES = 16;

  private final Board board;
  private final Patch whole;
  private final BitSet prizes;

  /**
   * For each side, the symmetries that make it X. Where O has none, it has X's and its own tables.
   */
  private final List<List<Symmetry>> views;

  private final boolean sidesAlike;
  private final Map<Long, Integer> tableOf = new HashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<List<Tuple>> tuples = List.of(new ArrayList<>(), new ArrayList<>());

  /** A tuple for a side to move. Those of one likeness share a table, which has these shuffles. */
  @SuppressWarnings("ArrayRecordComponent") // No draft is compared or hashed.
  private record Draft(int side, long likeness, int[] cells, List<int[]> shuffles) {}

  /** Takes the symmetries that keep the colors, and those that swap them. */
  PatternPlanner(Board board, BitSet prizes, List<List<Symmetry>> symmetries) {
    this.board = board;
    this.prizes = prizes;
    whole = Patch.whole(board);
    sidesAlike = !symmetries.get(1).isEmpty();
    views = List.of(symmetries.get(0), symmetries.get(sidesAlike ? 1 : 0));
  }

  /** The number beside each shape is its reach: how far from an edge its places are told apart. */
  PatternLayout plan(GameKnowledge known) {
    add(blocks(1, 1, 1), 16);
    add(blocks(2, 2, 1), 4);
    List<int[]> oblongs = blocks(2, 3, 1);
    oblongs.addAll(blocks(3, 2, 1));
    add(oblongs, 1);
    add(blocks(3, 3, 1), 4);
    boolean small = Math.max(board.rows(), board.cols()) <= LONGEST_LINE;
    add(whole.lines(SHORTEST_LINE, small ? LONGEST_LINE : WINDOW), small ? 3 : 1);
    addSets(known.sets());
    List<int[]> tiles = blocks(TILE, TILE, TILE);
    boolean tiled = tiles.size() * TILE * TILE == whole.size();
    int first = tuples.get(0).size();
    add(tiled && tiles.size() > 1 && tiles.size() <= MOST_TILES ? tiles : List.of(), 0);
    int[] tileTuples = IntStream.range(first, tuples.get(0).size()).toArray();
    return new PatternLayout(board, known.colorless(), tables, tuples, tileTuples);
  }

  private List<int[]> blocks(int rows, int cols, int stride) {
    List<int[]> blocks = new ArrayList<>();
    for (int top = 0; top + rows <= board.rows(); top += stride) {
      for (int left = 0; left + cols <= board.cols(); left += stride) {
        int corner = top * board.cols() + left;
        int[] cells = new int[rows * cols];
        Arrays.setAll(cells, i -> corner + i / cols * board.cols() + i % cols);
        blocks.add(cells);
      }
    }
    return blocks;
  }

  /** Tells cells apart by their distance from each edge, as far as the reach and the room allow. */
  private void add(List<int[]> groups, int reach) {
    List<Draft> drafts = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    int entries = 0;
    for (int[] cells : groups) {
      for (int side = 0; side < 2; side++) {
        Draft draft = draftOf(cells, side, reach);
        drafts.add(draft);
        entries += seen.add(draft.likeness()) ? PatternLayout.power(cells.length) : 0;
      }
      if (entries > MOST_ENTRIES && reach > 0) {
        add(groups, reach - 1);
        return;
      }
    }
    drafts.forEach(this::addTuple);
  }

  /** Only how many marks a set holds matters, so any order of its cells means the same. */
  private void addSets(WinningSets sets) {
    for (int owner = 0; owner < 2; owner++) {
      for (int[] set : sets.of(owner)) {
        boolean shared = sets.contains(1 - owner, set);
        if (set.length > 1 && set.length <= PatternLayout.LONGEST && !(shared && owner == 1)) {
          int[] cells = Arrays.stream(set).map(sets.patch()::moveOf).toArray();
          int[] rotation = IntStream.range(0, set.length).map(i -> (i + 1) % set.length).toArray();
          int[] swap = IntStream.range(0, set.length).map(i -> i < 2 ? 1 - i : i).toArray();
          for (int side = 0; side < 2; side++) {
            long likeness = 4L * set.length + (shared ? 0 : side == owner ? 1 : 2);
            addTuple(new Draft(side, likeness, cells, List.of(rotation, swap)));
          }
        }
      }
    }
  }

  private void addTuple(Draft draft) {
    int table = tableOf.computeIfAbsent(draft.likeness(), unseen -> tables.size());
    if (table == tables.size()) {
      tables.add(new Table(draft.cells().length, draft.shuffles()));
    }
    tuples.get(draft.side()).add(new Tuple(table, draft.cells()));
  }

  /**
   * Of a group's images under the symmetries, the one with the least likeness stands for all, and
   * orders the cells. Any other that is just like it gives a shuffle.
   */
  private Draft draftOf(int[] cells, int side, int reach) {
    SortedMap<Long, List<List<Integer>>> orders = new TreeMap<>();
    for (Symmetry symmetry : views.get(side)) {
      SortedMap<Cell, Integer> image = new TreeMap<>();
      for (int cell : cells) {
        image.put(symmetry.apply(whole.cellAt(cell), board), cell);
      }
      Cell first = image.firstKey();
      long likeness = sidesAlike ? 0 : side;
      for (Cell cell : image.keySet()) {
        long place = (cell.row() - first.row()) * 32L + cell.col() - first.col();
        likeness = SplitMix.hash(SplitMix.hash(likeness + place) + kindOf(cell, reach));
      }
      List<Integer> order = new ArrayList<>(image.values());
      orders.computeIfAbsent(likeness, unseen -> new ArrayList<>()).add(order);
    }
    List<List<Integer>> least = orders.values().iterator().next();
    List<Integer> order = least.get(0);
    List<int[]> shuffles = new ArrayList<>();
    for (List<Integer> other : least.subList(1, least.size())) {
      shuffles.add(other.stream().mapToInt(order::indexOf).toArray());
    }
    return new Draft(side, orders.firstKey(), order.stream().mapToInt(i -> i).toArray(), shuffles);
  }

  private long kindOf(Cell cell, int reach) {
    long kind = prizes.get(cell.row() * board.cols() + cell.col()) ? 1 : 0;
    kind = kind << Byte.SIZE | Math.min(reach, cell.row());
    kind = kind << Byte.SIZE | Math.min(reach, cell.col());
    kind = kind << Byte.SIZE | Math.min(reach, board.rows() - 1 - cell.row());
    return kind << Byte.SIZE | Math.min(reach, board.cols() - 1 - cell.col());
  }
}
