package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.position.Threats;
import java.util.Arrays;

/** The moves of one position, handed out most urgent first. One list is reused for each ply. */
final class MoveList {
  private static final int TABLE_MOVE_BONUS = 1 << 20;
  private static final int MOVES_PER_STEP = 128;
  private static final int CELLS_PER_STEP = 1024;

  /** Sorting beats picking the best again and again once this many moves have been asked for. */
  private static final int PICKS_BEFORE_SORTING = 24;

  private final Position position;

  /** Each is an urgency above a cell; those not yet handed out are at the front. */
  private long[] entries = new long[32];

  private int size;
  private int picks;
  private int tableMove;
  private int urgency;

  MoveList(Position position) {
    this.position = position;
  }

  /**
   * Lists the moves that do not lose at once; the table's move, if it is one, will come first.
   * Unless {@code everyCell} is set, quiet cells far from all play are left out.
   *
   * @return the steps to charge for it
   */
  int generate(int tableMove, boolean everyCell) {
    this.tableMove = tableMove;
    size = 0;
    picks = 0;
    int block = Tactics.neededBlock(position);
    int own = position.side();
    if (position.threats().has(own, Threats.FIVE)) {
      add(position.find(own, Threats.FIVE));
    } else if (block != Tactics.NO_CELL) {
      add(block);
    } else if (Tactics.isThreatened(position)) {
      addDefenses();
    } else {
      addCells(everyCell);
      if (size == 0) {
        addCells(true);
      }
      return position.grid().size() / CELLS_PER_STEP + size / MOVES_PER_STEP;
    }
    return 0;
  }

  int size() {
    return size;
  }

  /** In no order; for a list from which nothing has been handed out. */
  int cellAt(int index) {
    return (int) entries[index];
  }

  boolean hasNext() {
    return size > 0;
  }

  int next() {
    if (picks++ == PICKS_BEFORE_SORTING) {
      Arrays.sort(entries, 0, size);
    }
    int best = size - 1;
    for (int i = picks > PICKS_BEFORE_SORTING ? -1 : size - 2; i >= 0; i--) {
      best = entries[i] > entries[best] ? i : best;
    }
    long entry = entries[best];
    entries[best] = entries[--size];
    urgency = (int) (entry >> Integer.SIZE) - ((int) entry == tableMove ? TABLE_MOVE_BONUS : 0);
    return (int) entry;
  }

  /** That of the move last handed out. */
  int urgency() {
    return urgency;
  }

  private void addCells(boolean everyCell) {
    for (int cell = position.grid().first(), last = position.grid().last(); cell <= last; cell++) {
      if (everyCell ? position.isEmpty(cell) : position.isNearPlay(cell)) {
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
    int threat = position.find(other, Threats.WINNING_FOUR);
    addUnlessFour(threat);
    for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
      if (position.shape(threat, other, direction) >= Shapes.FOUR) {
        for (int i = -position.reach(); i <= position.reach(); i++) {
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
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    long rank = (long) position.urgency(cell) + (cell == tableMove ? TABLE_MOVE_BONUS : 0);
    entries[size++] = (rank << Integer.SIZE) | cell;
  }
}
