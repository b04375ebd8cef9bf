package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import java.util.Arrays;

/**
 * A board as its {@link WinningSets} see it: how many marks each set lacks, and the sums of their
 * {@link SetWeights}. Not thread-safe.
 */
public final class SetCounts extends BoardWatch {
  /** What having the move is worth. */
  private static final int TEMPO = 130;

  /** The sets of the side that waits count for less, in sixteenths. */
  private static final int WAITER_SIXTEENTHS = 15;

  private static final int WAITER_OF_LONG_TURNS = 10;

  /** A set that loses is easily kept clear of, so it counts for one part in so many. */
  private static final int LOSING_PARTS = 8;

  /** A mark of the other side adds this to what a set lacks. */
  private static final int BLOCKED = 32;

  private final WinningSets sets;
  private final Patch patch;
  private final int sign;
  private final boolean longTurns;
  private final Side[] sides = new Side[2];

  /** By a set's size and by what it lacks, up to {@link #BLOCKED}. */
  private final SetWeights[][] weights = new SetWeights[WinningSets.MAX_SET_SIZE + 1][BLOCKED + 1];

  /** Urgencies take the most work and are seldom asked for, so they follow the board apart. */
  private final BoardWatch weighing;

  private final int[][] urgencies;

  /** One side's sets. */
  private final class Side {
    private final int[][] cells;
    private final int[] lacking;

    /** For each set, the weights that the urgencies hold of it. */
    private final SetWeights[] weighed;

    /**
     * The sets that lack 1 mark, 2 and so on up to two turns' worth, and each one's place there.
     */
    private final IntList[] nearlyFull;

    private final int[] places;
    private int worth;

    Side(int side, int mostLacking) {
      cells = sets.of(side).toArray(new int[0][]);
      lacking = new int[cells.length];
      places = new int[cells.length];
      weighed = new SetWeights[cells.length];
      nearlyFull = new IntList[mostLacking + 1];
      Arrays.setAll(nearlyFull, lacks -> new IntList());
      Arrays.fill(lacking, BLOCKED);
      Arrays.fill(weighed, SetWeights.NONE);
      for (int set = 0; set < cells.length; set++) {
        shift(set, cells[set].length - BLOCKED);
        weigh(set, side);
      }
    }

    void shift(int set, int by) {
      int before = lacking[set];
      int after = before + by;
      lacking[set] = after;
      if (before < BLOCKED || after < BLOCKED) {
        worth += weightsOf(set, after).worth() - weightsOf(set, before).worth();
        if (before < nearlyFull.length) {
          IntList list = nearlyFull[before];
          int last = list.removeLast();
          list.set(places[set], last);
          places[last] = places[set];
        }
        if (after < nearlyFull.length) {
          places[set] = nearlyFull[after].size();
          nearlyFull[after].add(set);
        }
      }
    }

    SetWeights weightsOf(int set, int lacks) {
      return weights[cells[set].length][Math.min(lacks, BLOCKED)];
    }

    void weigh(int set, int side) {
      SetWeights now = weightsOf(set, lacking[set]);
      int toFill = now.toFill() - weighed[set].toFill();
      int toBlock = now.toBlock() - weighed[set].toBlock();
      weighed[set] = now;
      for (int i = 0; (toFill | toBlock) != 0 && i < cells[set].length; i++) {
        urgencies[side][cells[set][i]] += toFill;
        urgencies[1 - side][cells[set][i]] += toBlock;
      }
    }
  }

  public SetCounts(GameKnowledge known) {
    super(known.sets().patch().boardSize());
    sets = known.sets();
    patch = sets.patch();
    sign = sets.areLosing() ? -1 : 1;
    longTurns = known.turnLength() > 1;
    urgencies = new int[2][patch.size()];
    for (int size = 1; size <= WinningSets.MAX_SET_SIZE; size++) {
      for (int lacks = 0; lacks <= BLOCKED; lacks++) {
        weights[size][lacks] = lacks <= size ? SetWeights.of(lacks, size, known) : SetWeights.NONE;
      }
    }
    Arrays.setAll(sides, side -> new Side(side, Math.min(BLOCKED - 1, 2 * known.turnLength())));
    weighing =
        new BoardWatch(patch.boardSize()) {
          @Override
          protected void change(int move, int owner, int added) {
            for (int side = 0, cell = patch.cellOf(move); side < 2 && cell >= 0; side++) {
              for (int set : sets.through(side, cell)) {
                sides[side].weigh(set, side);
              }
            }
          }
        };
  }

  @Override
  protected void change(int move, int side, int added) {
    int cell = patch.cellOf(move);
    if (cell >= 0) {
      for (int set : sets.through(side, cell)) {
        sides[side].shift(set, -added);
      }
      for (int set : sets.through(1 - side, cell)) {
        sides[1 - side].shift(set, added * BLOCKED);
      }
    }
  }

  /** Brings the counts up to date with a board, for all but {@link #urgency}. */
  public SetCounts of(Board board) {
    show(board);
    return this;
  }

  /** Brings the counts and the urgencies up to date with a board. */
  public void weigh(Board board) {
    show(board);
    weighing.show(board);
  }

  /** A side's sets that lack just so many marks, up to those of two turns. */
  public IntList lacking(int side, int marks) {
    return sides[side].nearlyFull[marks];
  }

  /** The fewest marks that any set of a side lacks. */
  public int leastLacking(int side) {
    int least = Integer.MAX_VALUE;
    for (int lacks : sides[side].lacking) {
      least = Math.min(least, lacks < BLOCKED ? lacks : least);
    }
    return least;
  }

  /** Adds a set's empty cells to a list of moves. */
  public void addGaps(int side, int set, IntList moves) {
    for (int cell : sides[side].cells[set]) {
      int move = patch.moveOf(cell);
      if (!holds(move, side)) {
        moves.add(move);
      }
    }
  }

  /** Whether a set holds a move's cell. */
  public boolean holds(int side, int set, int move) {
    return Arrays.binarySearch(sides[side].cells[set], patch.cellOf(move)) >= 0;
  }

  /** Whether a move's cell is in a set that lacks three marks, and does not hold its block. */
  public boolean leadsOn(int side, int move, int block) {
    for (int set : sets.through(side, patch.cellOf(move))) {
      if (sides[side].lacking[set] == 3 && !holds(side, set, block)) {
        return true;
      }
    }
    return false;
  }

  /** What a side's open sets through a cell are worth. */
  public int promise(int side, int move) {
    int sum = 0;
    for (int set : sets.through(side, patch.cellOf(move))) {
      sum += sides[side].weightsOf(set, sides[side].lacking[set]).toFill();
    }
    return sum;
  }

  /** How much a side wants a cell, for its own sets and to block the other's. */
  public int urgency(int side, int move) {
    int cell = patch.cellOf(move);
    return cell < 0 ? 0 : sign * urgencies[side][cell];
  }

  /** The mover's lead in sets, plus gains such as captures. Under misère both count against it. */
  public int estimate(int mover, int gains) {
    int waiter = sides[1 - mover].worth * (longTurns ? WAITER_OF_LONG_TURNS : WAITER_SIXTEENTHS);
    int lead = TEMPO + sides[mover].worth - waiter / 16;
    return sign * (gains + (sign > 0 ? lead : lead / LOSING_PARTS));
  }
}
