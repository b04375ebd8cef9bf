package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The turns whose threats take the whole next turn to block. It plays nothing: the gaps of the
 * nearly full sets are numbered, so that a set, a turn and a block are each the bits of one word.
 * Not thread-safe.
 */
final class ForcingTurns {
  /** Longer turns would be too many to list. */
  static final int LONGEST = 2;

  private static final long NO_DANGER = -1;

  /** Only the most promising are kept. */
  private static final int MOST_TURNS = 24;

  /** The rating of a turn whose threats cannot all be blocked. */
  private static final int WINNING = 1 << 20;

  /** The bits of a turn's moves, and how promising it is. */
  record Turn(long bits, int rating) {}

  private final int turnLength;
  private final boolean trustsTheSets;
  private final IntList cells = new IntList();
  private final IntList gaps = new IntList();
  private final int[] promises = new int[Long.SIZE];

  /** The gaps of the attacker's sets that a turn can make threats of. */
  private final long[] sets = new long[Long.SIZE];

  /** The gaps of the defender's own threats, each of which the turn must block. */
  private final long[] dangers = new long[Long.SIZE];

  private final List<Turn> turns = new ArrayList<>();
  private final long[] blocks = new long[Long.SIZE];
  private int setCount;
  private int dangerCount;
  private int blockCount;

  ForcingTurns(int turnLength, boolean trustsTheSets) {
    this.turnLength = turnLength;
    this.trustsTheSets = trustsTheSets;
  }

  /**
   * Lists a side's forcing turns of so many moves, the most promising first. Each blocks a threat,
   * or adds to a set that holds one of the recent moves, if there are any. Where the sets may be
   * wrong, a threat counts only if it holds such a move too.
   */
  List<Turn> list(SetCounts counts, int side, int moves, IntList recent) {
    cells.clear();
    setCount = 0;
    dangerCount = 0;
    for (int lacks = 0; lacks <= turnLength; lacks++) {
      IntList listed = counts.lacking(1 - side, lacks);
      for (int i = 0; i < listed.size() && dangerCount < dangers.length; i++) {
        dangers[dangerCount] = gapsOf(counts, 1 - side, listed.get(i));
        dangerCount += trustsTheSets || holdsAny(counts, 1 - side, listed.get(i), recent) ? 1 : 0;
      }
    }
    long starts = dangerCount == 0 ? 0 : dangers[0];
    for (int lacks = moves + 1; lacks <= 2 * turnLength; lacks++) {
      IntList listed = counts.lacking(side, lacks);
      for (int i = 0; i < listed.size() && setCount < sets.length; i++) {
        long open = gapsOf(counts, side, listed.get(i));
        sets[setCount] = open;
        setCount += open == 0 ? 0 : 1;
        starts |= recent.isEmpty() || holdsAny(counts, side, listed.get(i), recent) ? open : 0;
      }
    }
    for (int i = 0; i < cells.size(); i++) {
      promises[i] = counts.promise(side, cells.get(i));
    }
    return bestTurnsFrom(starts, moves);
  }

  private List<Turn> bestTurnsFrom(long starts, int moves) {
    turns.clear();
    for (long left = starts; left != 0; left &= left - 1) {
      long first = left & -left;
      // A pair with an earlier start has been listed already.
      complete(first, moves == 1 ? first : partnersOf(first) & ~(starts & ~left) & ~first);
    }
    turns.sort(Comparator.comparingInt(turn -> -turn.rating()));
    return turns.subList(0, Math.min(MOST_TURNS, turns.size()));
  }

  /** The move of the lowest bit. */
  int moveOf(long bits) {
    return cells.get(Long.numberOfTrailingZeros(bits));
  }

  int[] movesOf(long bits) {
    return BitSet.valueOf(new long[] {bits}).stream().map(cells::get).toArray();
  }

  /** The gaps of each set that a turn makes a threat of. */
  int[][] threatsOf(long turn) {
    return Arrays.stream(sets, 0, setCount)
        .map(set -> set & ~turn)
        .filter(open -> Long.bitCount(open) <= turnLength)
        .mapToObj(this::movesOf)
        .toArray(int[][]::new);
  }

  /** The ways to block a turn's threats with a whole turn. */
  long[] blocksOf(long turn) {
    return takesMoreThan(turnLength, turn) ? new long[0] : Arrays.copyOf(blocks, blockCount);
  }

  /** One of the moves must be in the first threat that is left. */
  private void addBlocks(long turn, long block, long tried, int moves) {
    long threat = 0;
    for (int i = 0; i < setCount && threat == 0; i++) {
      long open = sets[i] & ~turn;
      threat = Long.bitCount(open) <= turnLength && (open & block) == 0 ? open : 0;
    }
    if (threat == 0 && blockCount < blocks.length) {
      blocks[blockCount++] = block;
    }
    for (long left = moves == 0 ? 0 : threat & ~tried; left != 0; left &= left - 1) {
      addBlocks(turn, block | (left & -left), tried | (threat & ~left), moves - 1);
    }
  }

  /** Whether so many moves cannot block a turn. If they can, it lists the ways. */
  private boolean takesMoreThan(int moves, long turn) {
    blockCount = 0;
    addBlocks(turn, 0, 0, moves);
    return blockCount == 0;
  }

  /** The bits of a set's gaps, or none if the word has no room for them. */
  private long gapsOf(SetCounts counts, int side, int set) {
    gaps.clear();
    counts.addGaps(side, set, gaps);
    boolean hasRoom = cells.size() + gaps.size() <= Long.SIZE;
    long bits = 0;
    for (int i = 0; hasRoom && i < gaps.size(); i++) {
      int place = cells.indexOf(gaps.get(i));
      if (place < 0) {
        place = cells.size();
        cells.add(gaps.get(i));
      }
      bits |= 1L << place;
    }
    return bits;
  }

  private static boolean holdsAny(SetCounts counts, int side, int set, IntList moves) {
    boolean holds = false;
    for (int i = 0; i < moves.size(); i++) {
      holds |= counts.holds(side, set, moves.get(i));
    }
    return holds;
  }

  /** Lists the forcing turns that begin with one move and end with any of some, or the same. */
  private void complete(long first, long lasts) {
    for (long left = lasts; left != 0; left &= left - 1) {
      long turn = first | (left & -left);
      if (dangerLeftBy(turn) == NO_DANGER && takesMoreThan(turnLength - 1, turn)) {
        turns.add(new Turn(turn, ratingOf(turn)));
      }
    }
  }

  /** The second moves that may make a forcing turn of a first one. */
  private long partnersOf(long part) {
    long any = 0;
    long once = 0;
    long twice = 0;
    boolean threatens = false;
    for (int i = 0; i < setCount; i++) {
      long open = sets[i] & ~part;
      int lacks = Long.bitCount(open);
      long makesAThreat = lacks == turnLength + 1 ? open : 0;
      threatens |= lacks <= turnLength;
      any |= open;
      twice |= once & makesAThreat;
      once |= makesAThreat;
    }
    // A move that is forcing by itself leaves the other one free to build.
    long partners = !threatens ? twice : takesMoreThan(1, part) ? any : once;
    return dangerLeftBy(part) == NO_DANGER ? partners : dangerLeftBy(part);
  }

  /** The gaps of the first of the defender's threats that a turn does not block. */
  private long dangerLeftBy(long turn) {
    for (int i = 0; i < dangerCount; i++) {
      if ((dangers[i] & turn) == 0) {
        return dangers[i];
      }
    }
    return NO_DANGER;
  }

  private int ratingOf(long turn) {
    int rating = takesMoreThan(turnLength, turn) ? WINNING : 0;
    for (long left = turn; left != 0; left &= left - 1) {
      rating += promises[Long.numberOfTrailingZeros(left)];
    }
    return rating;
  }
}
