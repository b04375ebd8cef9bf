package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;
import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of one position, handed out likeliest first. A move's urgency is the
 * evaluation's, and what the search has seen of it so far. Not thread-safe.
 */
final class MoveQueue {
  /** So many are sorted by urgency. The rest follow in the root's order of cells. */
  static final int SORTED = 40;

  /** What it adds to a move's urgency to be a block, or to have been best before. */
  private static final int PRESSING_BONUS = 500;

  private static final int FAVORITE_BONUS = 100;

  /** The odds of a move against those of the likeliest, in 65,536ths, by its gap in tens. */
  private static final int[] ODDS = new int[80];

  static {
    Arrays.setAll(ODDS, gap -> (int) (65_536 * StrictMath.exp(-gap / 10.0)));
  }

  private final GamePath path;
  private final Appraisal appraisal;
  private final MoveRecords records;

  /** Where few empty cells are legal, the rest are best left out before they are sorted. */
  private final boolean asksFirst;

  private final int[] moves = new int[SORTED + 2];
  private final int[] urgencies = new int[SORTED + 2];
  private final IntList only = new IntList();
  private @Nullable CellMask candidates;
  private int favorite;
  private int pressing;
  private int count;
  private int rank;
  private int cursor;
  private int topUrgency;
  private int topSurprise;

  MoveQueue(GamePath path, Appraisal appraisal, SearchContext context) {
    this.path = path;
    this.appraisal = appraisal;
    records = context.records();
    asksFirst = path.fillsSets() && !context.known().allowsAnyCell();
  }

  /** Starts on the path's position. The favorite, if it is a legal move, comes first. */
  void reset(int favorite) {
    this.favorite = favorite;
    pressing = NO_MOVE;
    candidates = null;
    only.clear();
    count = 0;
    rank = -1;
    cursor = 0;
  }

  /** The only moves to hand out, unless it is left empty. */
  IntList only() {
    return only;
  }

  /** Makes a move, such as a block, the likeliest by far. */
  void press(int move) {
    pressing = move;
  }

  /** The next move, or {@code NO_MOVE}. */
  int next() {
    CellMask all = candidates == null ? sort() : candidates;
    while (rank + 1 < count) {
      int move = moves[++rank];
      if (!path.fillsSets() || asksFirst || path.allows(move)) {
        return move;
      }
    }
    int[] order = records.order();
    while (only.isEmpty() && count < all.size() && cursor < order.length) {
      int move = order[cursor++];
      if (all.has(move) && placeOf(move) < 0 && (!path.fillsSets() || path.allows(move))) {
        rank++;
        return move;
      }
    }
    return NO_MOVE;
  }

  /** How many moves came before the last one. */
  int rank() {
    return rank;
  }

  /** How many there are at most. */
  int size() {
    return only.isEmpty() ? requireNonNull(candidates).size() : count;
  }

  /** How much less urgent the last move is than the likeliest. */
  int gap() {
    return count == 0 ? 0 : topUrgency - urgencies[Math.min(rank, count - 1)];
  }

  /** Minus the logarithm of the last move's chance to be best, in hundredths. */
  int surprise() {
    return topSurprise + gap();
  }

  /** The {@link #surprise} of any move, once the moves are sorted. */
  int surpriseOf(int move) {
    int place = placeOf(move);
    return count == 0 ? 0 : topSurprise + topUrgency - urgencies[place < 0 ? count - 1 : place];
  }

  boolean cameEarlier(int move) {
    int place = placeOf(move);
    return place >= 0 && place < rank;
  }

  /** Tells the records that the last move has refuted the one before. */
  void reward(int move, int depth, int score) {
    boolean kills = !appraisal.hasPolicy() || GamePath.isWon(score);
    records.reward(
        path, move, moves, Math.min(rank, count), Math.max(0, depth) / GeneralSearch.PLY, kills);
  }

  /** Sorts the likeliest moves, as the first {@link #next} does. Returns all candidates. */
  CellMask sort() {
    CellMask all = path.candidates();
    candidates = all;
    appraisal.weighMoves();
    for (int i = 0; i < only.size(); i++) {
      if (all.has(only.get(i)) && placeOf(only.get(i)) < 0) {
        add(only.get(i));
      }
    }
    int[] order = records.order();
    for (int i = 0; only.isEmpty() && i < Math.min(TurnGuard.NEAR_CELLS, order.length); i++) {
      if (all.has(order[i])) {
        add(order[i]);
      }
    }
    topUrgency = urgencies[0];
    int odds = 0;
    for (int i = 0; i < count; i++) {
      odds += ODDS[Math.min(ODDS.length - 1, (topUrgency - urgencies[i]) / 10)];
    }
    topSurprise = (int) (100 * Math.log(Math.max(1, (double) odds / ODDS[0])));
    moveToFront(records.killer(path.ply()), all);
    moveToFront(pressing, all);
    moveToFront(favorite, all);
    return all;
  }

  private void add(int move) {
    if (asksFirst && !path.allows(move)) {
      return;
    }
    int urgency = appraisal.urgency(move) + records.urgency(path, move);
    if (move == pressing || move == favorite) {
      urgency += move == pressing ? PRESSING_BONUS : FAVORITE_BONUS;
    }
    int place = count;
    for (; place > 0 && urgencies[place - 1] < urgency; place--) {
      moves[place] = moves[place - 1];
      urgencies[place] = urgencies[place - 1];
    }
    moves[place] = move;
    urgencies[place] = urgency;
    count = Math.min(SORTED, count + 1);
  }

  /** A legal move that was too far away or too unlikely to be sorted joins the sorted ones. */
  private void moveToFront(int move, CellMask all) {
    int place = placeOf(move);
    if (place < 0
        && move != NO_MOVE
        && only.isEmpty()
        && !asksFirst
        && count <= SORTED
        && all.has(move)) {
      place = count++;
      urgencies[place] = topUrgency;
    }
    if (place >= 0) {
      int urgency = urgencies[place];
      System.arraycopy(moves, 0, moves, 1, place);
      System.arraycopy(urgencies, 0, urgencies, 1, place);
      moves[0] = move;
      urgencies[0] = urgency;
    }
  }

  private int placeOf(int move) {
    for (int place = 0; place < count; place++) {
      if (moves[place] == move) {
        return place;
      }
    }
    return -1;
  }
}
