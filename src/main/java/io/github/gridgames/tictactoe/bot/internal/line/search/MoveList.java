package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** The moves of one position, handed out most urgent first. One list is reused for each ply. */
final class MoveList {
  private static final int TABLE_MOVE_BONUS = 1 << 20;
  private static final int MOVES_PER_STEP = 128;
  private static final int CELLS_PER_STEP = 1024;

  /** Sorting beats picking the best again and again once this many moves have been asked for. */
  private static final int PICKS_BEFORE_SORTING = 24;

  /** Only what a list takes beyond this counts against the budget's memory. */
  private static final int ORDINARY_MOVES = 512;

  private final Position position;
  private final MoveLists lists;
  private final IntList nearPlay;

  /** Each has an urgency in its upper half and a cell in its lower. Those handed out come last. */
  private long[] entries = new long[32];

  private int size;
  private int picks;
  private int tableMove;
  private int urgency;
  private boolean complete;

  /** Whether the list is only the top moves so far. */
  private boolean hasRest;

  MoveList(Position position) {
    this(position, new MoveLists(position, Long.MAX_VALUE, false));
  }

  MoveList(Position position, MoveLists lists) {
    this.position = position;
    this.lists = lists;
    nearPlay = lists.scratch;
  }

  /**
   * Lists the legal moves that do not lose at once, or some move if all do. The table's move, if it
   * is one, will come first. Unless {@code everyCell} is set, quiet cells far from all play are
   * left out.
   *
   * @return the steps to charge for it
   */
  int generate(int tableMove, boolean everyCell) {
    clear(tableMove);
    int block = Tactics.neededBlock(position);
    int own = position.side();
    if (position.fives(own) > 0) {
      add(position.firstFive(own));
    } else if (block != Tactics.NO_CELL) {
      add(block);
    } else if (Tactics.isThreatened(position)) {
      addDefenses();
    } else if (position.rule().gravity()) {
      addSafeLandings();
    } else if (!everyCell) {
      complete = false;
      position.listNearPlay(nearPlay);
      for (int i = 0; i < nearPlay.size(); i++) {
        add(nearPlay.get(i));
      }
    }
    return size > 0 ? size / MOVES_PER_STEP : addAll();
  }

  /**
   * As {@link #generate} without every cell, but it begins with the position's top moves, and goes
   * on to the other moves only if they are asked for.
   */
  int generateFromTop(int tableMove, TopMoves top, MoveHistory history) {
    int steps = 0;
    if (!top.load(position.key())) {
      steps = generate(Tactics.NO_CELL, false);
      top.store(position.key(), this);
    }
    clear(tableMove);
    complete = top.isComplete();
    hasRest = top.hasRest();
    // A table move that is not among the top moves counts as the least urgent of them.
    int urgencyOfTableMove = top.urgencyAt(top.size() - 1);
    for (int rank = top.size() - 1; rank >= 0; rank--) {
      int cell = top.cellAt(rank);
      if (cell == tableMove) {
        urgencyOfTableMove = top.urgencyAt(rank);
      } else {
        add(cell, top.urgencyAt(rank) + history.bonus(cell, position.ply()));
      }
    }
    if (tableMove != Tactics.NO_CELL) {
      add(tableMove, urgencyOfTableMove);
    }
    return steps;
  }

  private void generateRest() {
    BitSet tried = cells();
    generate(Tactics.NO_CELL, false);
    for (int i = size - 1; i >= 0; i--) {
      if (tried.get(cellAt(i))) {
        entries[i] = entries[--size];
      }
    }
  }

  /** Lists the wanted legal moves that make at least a shape, from a two up. Returns the steps. */
  int generateMaking(int shape, IntPredicate wanted) {
    clear(Tactics.NO_CELL);
    position.listMaking(position.side(), shape, nearPlay);
    for (int i = 0; i < nearPlay.size(); i++) {
      if (wanted.test(nearPlay.get(i))) {
        add(nearPlay.get(i));
      }
    }
    return position.grid().size() / CELLS_PER_STEP + nearPlay.size() / MOVES_PER_STEP;
  }

  /** For a side that is threatened. Unlike {@link #generate}, it may list no move. */
  void generateDefenses(int tableMove) {
    clear(tableMove);
    addDefenses();
  }

  /** Lists the legal moves among some cells, whatever the threats. Returns the steps. */
  int generateAmong(BitSet cells, int tableMove) {
    clear(tableMove);
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      if (position.isEmpty(cell)) {
        add(cell);
      }
    }
    return size / MOVES_PER_STEP;
  }

  /** Whether every move that was left out loses, or was not wanted. */
  boolean isComplete() {
    return complete;
  }

  /** All that are listed, whether handed out or not. */
  BitSet cells() {
    BitSet cells = new BitSet();
    for (int i = 0; i < size + picks; i++) {
      cells.set(cellAt(i));
    }
    return cells;
  }

  int size() {
    return size;
  }

  /** In no order; for a list from which nothing has been handed out. */
  int cellAt(int index) {
    return (int) entries[index];
  }

  int urgencyAt(int index) {
    return (int) (entries[index] >> Integer.SIZE);
  }

  boolean hasNext() {
    if (size == 0 && hasRest) {
      generateRest();
    }
    return size > 0;
  }

  int next() {
    if (picks++ == PICKS_BEFORE_SORTING) {
      Arrays.sort(entries, 0, size);
    }
    int best = size - 1;
    long entry = entries[best];
    for (int i = picks > PICKS_BEFORE_SORTING ? -1 : size - 2; i >= 0; i--) {
      if (entries[i] > entry) {
        entry = entries[i];
        best = i;
      }
    }
    entries[best] = entries[--size];
    entries[size] = entry;
    urgency = (int) (entry >> Integer.SIZE) - ((int) entry == tableMove ? TABLE_MOVE_BONUS : 0);
    return (int) entry;
  }

  /** How many moves have been handed out since the list was last filled. */
  int picks() {
    return picks;
  }

  /** The one that was handed out so many before the last. */
  int handedOut(int back) {
    return cellAt(size + back);
  }

  /** That of the move last handed out. */
  int urgency() {
    return urgency;
  }

  private void clear(int tableMove) {
    this.tableMove = tableMove;
    size = 0;
    picks = 0;
    hasRest = false;
    complete = true;
  }

  private int addAll() {
    complete = true;
    for (int cell = position.grid().first(), last = position.grid().last(); cell <= last; cell++) {
      if (position.isEmpty(cell)) {
        add(cell);
      }
    }
    return position.grid().size() / CELLS_PER_STEP + size / MOVES_PER_STEP;
  }

  /** Leaves out the cells just below one where the other side would win. */
  private void addSafeLandings() {
    for (int cell = position.nextLanding(0); cell >= 0; cell = position.nextLanding(cell + 1)) {
      if (position.threat(cell - position.grid().down(), 1 - position.side()) != Threats.FIVE) {
        add(cell);
      }
    }
  }

  /** Only a four of one's own, or a mark on one of the threat's cells, puts off the loss. */
  private void addDefenses() {
    int own = position.side();
    int other = 1 - own;
    ThreatCounts threats = position.threats();
    for (int cell = threats.nextFour(own, 0); cell >= 0; cell = threats.nextFour(own, cell + 1)) {
      add(cell);
    }
    int threat = Tactics.winningFour(position, other);
    addUnlessFour(threat);
    for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
      if (position.shape(threat, other, direction) >= Shapes.FOUR) {
        for (int i = -position.rule().reach(); i <= position.rule().reach(); i++) {
          int cell = threat + i * position.grid().step(direction);
          if (i != 0 && position.shape(cell, other, direction) >= Shapes.FOUR) {
            addUnlessFour(cell);
          }
        }
      }
    }
  }

  private void addUnlessFour(int cell) {
    if (position.threat(cell, position.side()) < Threats.FOUR) {
      add(cell);
    }
  }

  private void add(int cell) {
    if (position.allows(cell, position.side())) {
      add(cell, lists.urgency(cell));
    }
  }

  private void add(int cell, int urgencyOfCell) {
    if (size == entries.length) {
      lists.noteGrowth(size < ORDINARY_MOVES ? 0 : size * Long.BYTES);
      entries = Arrays.copyOf(entries, 2 * size);
    }
    long rank = (long) urgencyOfCell + (cell == tableMove ? TABLE_MOVE_BONUS : 0);
    entries[size++] = (rank << Integer.SIZE) | cell;
  }
}
