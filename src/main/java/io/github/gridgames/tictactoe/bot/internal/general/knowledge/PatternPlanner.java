package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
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
import java.util.stream.IntStream;

/**
 * Lays tuples over a board: small blocks, lines, and the winning sets. Two share a table if a
 * symmetry of the game, a shift, or both lead from one to the other, and their cells are of like
 * kinds. Not thread-safe.
 */
public final class PatternPlanner {
  /** The entries that the tables of one shape may have, which keeps stored patterns small. */
  private static final int MOST_ENTRIES = 60_000;

  /** On a board with longer sides, lines are seen through windows. */
  private static final int LONGEST_LINE = 8;

  private static final int WINDOW = 6;
  private static final int TILE = 3;
  private static final int MOST_TILES = 16;
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private final Board board;
  private final BitSet prizes;

  /**
   * For each side, the symmetries that make it X. Where O has none, it has X's and its own tables.
   */
  private final List<List<Symmetry>> views;

  private final boolean sidesAlike;
  private final Map<Long, Integer> tableOf = new HashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<List<Tuple>> tuples = List.of(new ArrayList<>(), new ArrayList<>());

  /** A tuple's cells in the order of their image under a symmetry, and what that image is like. */
  @SuppressWarnings("ArrayRecordComponent") // No view is compared or hashed.
  private record View(long likeness, int[] cells) {}

  /** Takes the symmetries that keep the colors, and those that swap them. */
  public PatternPlanner(Board board, BitSet prizes, List<Symmetry> keep, List<Symmetry> swap) {
    this.board = board;
    this.prizes = prizes;
    sidesAlike = !swap.isEmpty();
    views = List.of(keep, sidesAlike ? swap : keep);
  }

  /** The number beside each shape is its reach: how far from an edge its places are told apart. */
  public PatternLayout plan(WinningSets sets, BitSet colorless) {
    add(blocks(1, 1), 16);
    add(blocks(2, 2), 4);
    List<int[]> oblongs = blocks(2, 3);
    oblongs.addAll(blocks(3, 2));
    add(oblongs, 1);
    add(blocks(3, 3), 4);
    boolean whole = Math.max(board.rows(), board.cols()) <= LONGEST_LINE;
    add(lines(whole ? LONGEST_LINE : WINDOW), whole ? 3 : 1);
    addSets(sets);
    List<int[]> tiles = blocks(TILE, TILE);
    tiles.removeIf(cells -> cellAt(cells[0]).row() % TILE + cellAt(cells[0]).col() % TILE > 0);
    boolean tiled =
        tiles.size() > 1
            && tiles.size() <= MOST_TILES
            && TILE * TILE * tiles.size() == board.rows() * board.cols();
    int first = tuples.get(0).size();
    add(tiled ? tiles : List.of(), 0);
    return new PatternLayout(
        board, colorless, tables, tuples, IntStream.range(first, tuples.get(0).size()).toArray());
  }

  private List<int[]> blocks(int rows, int cols) {
    List<int[]> blocks = new ArrayList<>();
    for (int top = 0; top + rows <= board.rows(); top++) {
      for (int left = 0; left + cols <= board.cols(); left++) {
        int corner = top * board.cols() + left;
        int[] cells = new int[rows * cols];
        Arrays.setAll(cells, i -> corner + i / cols * board.cols() + i % cols);
        blocks.add(cells);
      }
    }
    return blocks;
  }

  /** Every stretch of so many cells, and the whole lines that are shorter, down to three cells. */
  private List<int[]> lines(int longest) {
    List<int[]> lines = new ArrayList<>();
    for (Cell first : new Board(board.rows(), board.cols()).emptyCells()) {
      for (int[] step : DIRECTIONS) {
        IntList cells = new IntList();
        for (Cell at = first; board.contains(at) && cells.size() < longest; ) {
          cells.add(at.row() * board.cols() + at.col());
          at = at.plus(step[0], step[1]);
        }
        boolean begins = !board.contains(first.plus(-step[0], -step[1]));
        if (cells.size() == longest || (begins && cells.size() >= 3)) {
          lines.add(cells.toArray());
        }
      }
    }
    return lines;
  }

  /** Tells cells apart by their distance from each edge, as far as the reach and the room allow. */
  private void add(List<int[]> groups, int mostReach) {
    int reach = mostReach;
    while (reach > 0 && entriesFor(groups, reach) > MOST_ENTRIES) {
      reach--;
    }
    for (int[] cells : groups) {
      for (int side = 0; side < 2; side++) {
        List<View> views = viewsOf(cells, side, reach);
        int[] order = views.get(0).cells();
        List<int[]> shuffles = new ArrayList<>();
        for (View view : views.subList(1, views.size())) {
          shuffles.add(Arrays.stream(view.cells()).map(cell -> placeIn(order, cell)).toArray());
        }
        addTuple(side, views.get(0).likeness(), order, shuffles);
      }
    }
  }

  /** Only how many marks a set holds matters, so any order of its cells means the same. */
  private void addSets(WinningSets sets) {
    for (int owner = 0; owner < 2; owner++) {
      for (int[] set : sets.of(owner)) {
        boolean shared = sets.contains(1 - owner, set);
        if (set.length > 1 && set.length <= PatternLayout.LONGEST && !(shared && owner == 1)) {
          int[] rotation = new int[set.length];
          Arrays.setAll(rotation, i -> (i + 1) % set.length);
          int[] swap = new int[set.length];
          Arrays.setAll(swap, i -> i < 2 ? 1 - i : i);
          for (int side = 0; side < 2; side++) {
            long likeness = 4L * set.length + (shared ? 0 : side == owner ? 1 : 2);
            addTuple(side, likeness, set, List.of(rotation, swap));
          }
        }
      }
    }
  }

  private void addTuple(int side, long likeness, int[] cells, List<int[]> shuffles) {
    if (tableOf.putIfAbsent(likeness, tables.size()) == null) {
      tables.add(new Table(cells.length, shuffles));
    }
    tuples.get(side).add(new Tuple(tableOf.getOrDefault(likeness, 0), cells));
  }

  private int entriesFor(List<int[]> groups, int reach) {
    Set<Long> seen = new HashSet<>();
    int entries = 0;
    for (int i = 0; i < 2 * groups.size() && entries <= MOST_ENTRIES; i++) {
      int[] cells = groups.get(i / 2);
      boolean isNew = seen.add(viewsOf(cells, i % 2, reach).get(0).likeness());
      entries += isNew ? PatternLayout.power(cells.length) : 0;
    }
    return entries;
  }

  /** The views with the least likeness, which stands for all that are like these cells. */
  private List<View> viewsOf(int[] cells, int side, int reach) {
    List<View> least = new ArrayList<>();
    for (Symmetry symmetry : views.get(side)) {
      long[] images = new long[cells.length];
      for (int i = 0; i < cells.length; i++) {
        Cell image = symmetry.apply(cellAt(cells[i]), board);
        images[i] = (long) (image.row() * board.cols() + image.col()) << Integer.SIZE | cells[i];
      }
      Arrays.sort(images);
      Cell first = cellAt((int) (images[0] >>> Integer.SIZE));
      long likeness = sidesAlike ? 0 : side;
      int[] order = new int[cells.length];
      for (int i = 0; i < cells.length; i++) {
        order[i] = (int) images[i];
        Cell cell = cellAt((int) (images[i] >>> Integer.SIZE));
        long place = (cell.row() - first.row()) * 32L + cell.col() - first.col();
        likeness = SplitMix.hash(SplitMix.hash(likeness + place) + kindOf(cell, reach));
      }
      if (!least.isEmpty() && likeness < least.get(0).likeness()) {
        least.clear();
      }
      if (least.isEmpty() || likeness == least.get(0).likeness()) {
        least.add(new View(likeness, order));
      }
    }
    return least;
  }

  private long kindOf(Cell cell, int reach) {
    long kind = prizes.get(cell.row() * board.cols() + cell.col()) ? 1 : 0;
    kind = kind << Byte.SIZE | Math.min(reach, cell.row());
    kind = kind << Byte.SIZE | Math.min(reach, cell.col());
    kind = kind << Byte.SIZE | Math.min(reach, board.rows() - 1 - cell.row());
    return kind << Byte.SIZE | Math.min(reach, board.cols() - 1 - cell.col());
  }

  private Cell cellAt(int index) {
    return new Cell(index / board.cols(), index % board.cols());
  }

  private static int placeIn(int[] cells, int cell) {
    int place = 0;
    while (cells[place] != cell) {
      place++;
    }
    return place;
  }
}
