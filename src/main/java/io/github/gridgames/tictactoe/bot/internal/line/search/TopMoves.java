package io.github.gridgames.tictactoe.bot.internal.line.search;

/** The few most urgent of a position's moves, best first, packed for {@link TopMovesTable}. */
final class TopMoves {
  static final int MOST_MOVES = 13;
  static final int WORDS = (1 + MOST_MOVES) / 2;

  private static final int CELL_BITS = 17;
  private static final int MOST_URGENCY = Integer.MAX_VALUE >> CELL_BITS;
  private static final int COMPLETE = 1;
  private static final int HAS_REST = 2;
  private static final int FLAG_BITS = 2;

  /** A move that is so much less urgent is half as likely to be the best. */
  private static final int HALVING = 69;

  private static final int FIRST_SHARE = 256;

  /** The count above the flags, and then each move as its urgency above its cell. */
  private final int[] packed = new int[1 + MOST_MOVES];

  /** Takes the best of a list from which nothing has been handed out. */
  void fill(MoveList moves) {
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
    int flags = (moves.isComplete() ? COMPLETE : 0) | (moves.size() > count ? HAS_REST : 0);
    packed[0] = count << FLAG_BITS | flags;
  }

  int size() {
    return packed[0] >> FLAG_BITS;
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
    return (packed[0] & COMPLETE) != 0;
  }

  /** Whether the whole list was longer. */
  boolean hasRest() {
    return (packed[0] & HAS_REST) != 0;
  }

  int cellAt(int rank) {
    return packed[1 + rank] & ((1 << CELL_BITS) - 1);
  }

  int urgencyAt(int rank) {
    return packed[1 + rank] >> CELL_BITS;
  }

  /** The rank of a cell, or the size if it is not listed. */
  int rankOf(int cell) {
    int rank = 0;
    while (rank < size() && cellAt(rank) != cell) {
      rank++;
    }
    return rank;
  }

  void readFrom(long[] words, int at) {
    for (int i = 0; i < WORDS; i++) {
      packed[2 * i] = (int) words[at + i];
      packed[2 * i + 1] = (int) (words[at + i] >> Integer.SIZE);
    }
  }

  /** The first word is never 0. */
  void writeTo(long[] words, int at) {
    for (int i = 0; i < WORDS; i++) {
      words[at + i] = (long) packed[2 * i + 1] << Integer.SIZE | (packed[2 * i] & 0xFFFF_FFFFL);
    }
  }
}
