package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A board as {@link Patterns} see it, for one side to move. Not thread-safe. */
public final class PatternSums extends BoardWatch {
  /** What a move gets that is far from every mark, on a large board. */
  private static final int FAR = -1_000;

  /** On a larger board, only the cells within {@link #NEAR} of a mark are worth a policy's time. */
  private static final int MOST_CELLS_TO_WEIGH = 128;

  private static final int NEAR = 2;

  private final Patterns patterns;
  private final PatternLayout layout;
  private final int mover;
  private final int[][] links;
  private final int[] values;

  /** For each tuple, the entry that its marks pick. */
  final int[] entries;

  private final BitSet far = new BitSet();
  private final @Nullable TileNetwork network;
  private int sum;
  private int marks;

  public PatternSums(Patterns patterns, int mover) {
    super(patterns.layout.rows * patterns.layout.cols);
    this.patterns = patterns;
    this.mover = mover;
    layout = patterns.layout;
    links = layout.links[mover];
    network = layout.tiles.length == 0 ? null : new TileNetwork(layout, patterns.network, mover);
    values = patterns.entries[Patterns.VALUE];
    entries = layout.firstEntries[mover].clone();
  }

  @Override
  protected void change(int move, int side, int sign) {
    int digit = sign * digitOf(move, side);
    int[] through = links[move];
    int change = 0;
    for (int i = 0; i < through.length; i += 2) {
      int before = entries[through[i]];
      int after = before + digit * through[i + 1];
      entries[through[i]] = after;
      change += values[after] - values[before];
    }
    sum += change;
    marks += sign;
  }

  /** Brings it up to date with a board. */
  public PatternSums of(Board board) {
    show(board);
    return this;
  }

  /** Brings it up to date with a board, for {@link #urgency} too. */
  public void weigh(Board board) {
    show(board);
    far.set(0, links.length, links.length > MOST_CELLS_TO_WEIGH && marks > 0);
    for (int side = 0; side < 2 && !far.isEmpty(); side++) {
      for (Cell cell : board.cellsOf(MeteredRules.markOf(side))) {
        for (int row = cell.row() - NEAR; row <= cell.row() + NEAR; row++) {
          // Going round an edge only adds a few cells that are not near.
          int middle = row * layout.cols + cell.col();
          far.clear(Math.max(0, middle - NEAR), Math.max(0, middle + NEAR + 1));
        }
      }
    }
  }

  /** The logarithm of the mover's odds, given the rule's key and the moves made in this turn. */
  public double logOdds(long key, int movesInTurn) {
    int total = sum;
    for (int entry : contexts(key, movesInTurn)) {
      total += values[entry];
    }
    return (double) total / Patterns.PER_LOG_ODDS
        + (network == null ? 0 : network.logOdds(entries, key));
  }

  /** The three entries that hold no cells: for the key, the moves in the turn, and the stage. */
  int[] contexts(long key, int movesInTurn) {
    int first = mover * PatternLayout.CONTEXTS;
    int stage = marks * (PatternLayout.STAGES / 2) / (links.length + 1) * 2 + marks % 2;
    return new int[] {
      first + (key > 0 && key < PatternLayout.KEYS ? (int) key : 0),
      first + PatternLayout.KEYS + Math.min(movesInTurn, PatternLayout.MOVES_IN_TURN - 1),
      first + PatternLayout.KEYS + PatternLayout.MOVES_IN_TURN + stage
    };
  }

  /** How much the mover wants a move, in hundredths of a log of the odds. */
  public int urgency(int move) {
    if (far.get(move)) {
      return FAR;
    }
    int[] policy = patterns.entries[laneOf(move)];
    int digit = changeBy(move);
    int[] through = links[move];
    int total = 0;
    for (int i = 0; i < through.length; i += 2) {
      total += policy[entries[through[i]] + digit * through[i + 1]];
    }
    return total / (Patterns.PER_LOG_ODDS / 100);
  }

  int laneOf(int move) {
    return holds(move, mover) ? Patterns.LIFT : Patterns.PUT;
  }

  /** How a cell's digit changes if it gets the mover's mark. */
  int changeBy(int move) {
    return holds(move, mover) ? 0 : holds(move, 1 - mover) ? 1 - digitOf(move, 1 - mover) : 1;
  }

  private int digitOf(int move, int side) {
    return side == mover || layout.colorless.get(move) ? 1 : 2;
  }
}
