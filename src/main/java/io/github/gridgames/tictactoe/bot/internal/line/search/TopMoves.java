package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.table.GrowingTable;

/**
 * A table of the few most urgent moves of each position that has been searched, best first. A later
 * round seldom gets beyond those, and so need not rate every cell again. Its queries are about the
 * position that was last loaded or stored. Not thread-safe.
 */
final class TopMoves extends GrowingTable {
  private static final int MOST_MOVES = 13;

  /** After its key, a bucket holds {@link #packed}, two numbers to a word. */
  private static final int WORDS = (1 + MOST_MOVES) / 2;

  private static final int CELL_BITS = 17;
  private static final int MOST_URGENCY = Integer.MAX_VALUE >> CELL_BITS;

  /** A move that is so much less urgent is half as likely to be the best. */
  private static final int HALVING = 69;

  private static final int FIRST_SHARE = 256;

  /**
   * The count above a bit for a complete list, and then each move as its urgency above its cell.
   */
  private final int[] packed = new int[1 + MOST_MOVES];

  TopMoves(long maxBytes) {
    super(1 + WORDS, maxBytes);
  }

  /** Returns false if the position has no entry. */
  boolean load(long key) {
    int at = bucketOf(key);
    if (words[at] != key || words[at + 1] == 0) {
      return false;
    }
    for (int i = 0; i < WORDS; i++) {
      packed[2 * i] = (int) words[at + 1 + i];
      packed[2 * i + 1] = (int) (words[at + 1 + i] >> Integer.SIZE);
    }
    return true;
  }

  /** Keeps the best of a list that is not empty, and from which nothing has been handed out. */
  void store(long key, MoveList moves) {
    pack(moves);
    makeRoom();
    int at = bucketOf(key);
    words[at] = key;
    for (int i = 0; i < WORDS; i++) {
      words[at + 1 + i] = (long) packed[2 * i + 1] << Integer.SIZE | (packed[2 * i] & 0xFFFF_FFFFL);
    }
  }

  private void pack(MoveList moves) {
    int count = 0;
    for (int i = 0; i < moves.size(); i++) {
      int urgency = Math.max(-MOST_URGENCY, Math.min(MOST_URGENCY, moves.urgencyAt(i)));
      int move = urgency << CELL_BITS | moves.cellAt(i);
      if (count < MOST_MOVES || move > packed[count]) {
        count = Math.min(count + 1, MOST_MOVES);
        int at = count;
        for (; at > 1 && packed[at - 1] < move; at--) {
          packed[at] = packed[at - 1];
        }
        packed[at] = move;
      }
    }
    packed[0] = count << 1 | (moves.isComplete() ? 1 : 0);
  }

  int size() {
    return packed[0] >> 1;
  }

  /** The chance in percent that the first move is the best, by the urgencies. */
  int certainty() {
    int shares = FIRST_SHARE;
    for (int rank = 1; rank < size(); rank++) {
      shares +=
          FIRST_SHARE
              >> Math.min(Short.SIZE, (urgencyAt(0) - urgencyAt(rank) + HALVING / 2) / HALVING);
    }
    return 100 * FIRST_SHARE / shares;
  }

  /** As {@link MoveList#isComplete} was for the whole list. */
  boolean isComplete() {
    return (packed[0] & 1) != 0;
  }

  /** Whether the whole list may have been longer. */
  boolean hasRest() {
    return size() == MOST_MOVES;
  }

  int cellAt(int rank) {
    return packed[1 + rank] & ((1 << CELL_BITS) - 1);
  }

  int urgencyAt(int rank) {
    return packed[1 + rank] >> CELL_BITS;
  }
}
