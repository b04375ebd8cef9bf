package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Which groups of cells a {@link Patterns} looks at, and where their weights lie. Such a group is
 * an n-tuple. Its cells are the digits of a number in base 3: 0 is empty, 1 the mover's mark, and 2
 * the other's. That number is an entry of the tuple's table, which like tuples share. Immutable.
 */
public final class PatternLayout {
  static final int LONGEST = 9;

  /** Entries for each side to move that hold no cells: by key, by moves in the turn, by stage. */
  static final int KEYS = 256;

  static final int MOVES_IN_TURN = 4;
  static final int STAGES = 32;
  static final int CONTEXTS = KEYS + MOVES_IN_TURN + STAGES;

  /**
   * The weights of like tuples.
   *
   * @param shuffles orders of the cells that mean the same, as in a mirror image
   */
  record Table(int length, List<int[]> shuffles) {}

  /** Cells in the order of their digits, lowest first. */
  @SuppressWarnings("ArrayRecordComponent") // No tuple is compared or hashed.
  record Tuple(int table, int[] cells) {}

  final int rows;
  final int cols;
  final BitSet colorless;
  final List<Table> tables;

  /** For each side to move. */
  final List<List<Tuple>> tuples;

  /** The tuples that a {@link TileNetwork} reads; as a rule, none. */
  final int[] tiles;

  /** For each side and tuple, its table's first entry. */
  final int[][] firstEntries = new int[2][];

  /** For each side and cell, in turn a tuple that holds it and the value of its digit there. */
  final int[][][] links = new int[2][][];

  /** For each entry, its weight. Entries that mean the same share one, and empty tuples have 0. */
  final int[] weightOf;

  final int weights;

  PatternLayout(
      Board board, BitSet colorless, List<Table> tables, List<List<Tuple>> tuples, int[] tiles) {
    rows = board.rows();
    cols = board.cols();
    this.colorless = colorless;
    this.tables = tables;
    this.tuples = tuples;
    this.tiles = tiles;
    int[] starts = new int[tables.size() + 1];
    starts[0] = 2 * CONTEXTS;
    for (int table = 0; table < tables.size(); table++) {
      starts[table + 1] = starts[table] + power(tables.get(table).length());
    }
    weightOf = new int[starts[tables.size()]];
    int count = 1;
    for (int entry = 0; entry < starts[0]; entry++) {
      weightOf[entry] = count++;
    }
    for (int table = 0; table < tables.size(); table++) {
      count = number(tables.get(table), starts[table], count);
    }
    weights = count;
    for (int side = 0; side < 2; side++) {
      firstEntries[side] = tuples.get(side).stream().mapToInt(t -> starts[t.table()]).toArray();
      links[side] = linksOf(tuples.get(side));
    }
  }

  /** All 0, by lane. */
  short[][] newWeights() {
    short[][] lanes = new short[Patterns.LANES][weights];
    lanes[Patterns.NETWORK] = new short[TileNetwork.weightsFor(this)];
    return lanes;
  }

  static int power(int digits) {
    return digits == 0 ? 1 : 3 * power(digits - 1);
  }

  /** Gives a table's entries their weights, from a number on, and returns the next free one. */
  private int number(Table table, int start, int firstFree) {
    int size = power(table.length());
    int[][] images = new int[table.shuffles().size()][size];
    for (int i = 0; i < images.length; i++) {
      for (int digit = 0, known = 1; known < size; digit++, known *= 3) {
        int value = power(table.shuffles().get(i)[digit]);
        for (int code = known; code < 3 * known; code++) {
          images[i][code] = images[i][code - known] + value;
        }
      }
    }
    int next = firstFree;
    IntList open = new IntList();
    for (int first = 1; first < size; first++) {
      if (weightOf[start + first] == 0) {
        weightOf[start + first] = next;
        for (open.add(first); !open.isEmpty(); ) {
          int code = open.removeLast();
          for (int[] image : images) {
            if (weightOf[start + image[code]] == 0) {
              weightOf[start + image[code]] = next;
              open.add(image[code]);
            }
          }
        }
        next++;
      }
    }
    return next;
  }

  private int[][] linksOf(List<Tuple> all) {
    IntList[] lists = new IntList[rows * cols];
    Arrays.setAll(lists, cell -> new IntList());
    for (int tuple = 0; tuple < all.size(); tuple++) {
      int value = 1;
      for (int cell : all.get(tuple).cells()) {
        lists[cell].add(tuple);
        lists[cell].add(value);
        value *= 3;
      }
    }
    return Arrays.stream(lists).map(IntList::toArray).toArray(int[][]::new);
  }
}
