package io.github.gridgames.tictactoe.bot.internal.general;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.BoardWatch;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The line of play that a search is on. Scores are for the side to move, which after the end is the
 * opponent of the last mover. Not thread-safe.
 *
 * <p>As a rule it plays real states, so all that happens on it is true. It has two shortcuts for
 * estimates, after which a win is only foreseen. In a game that only fills sets, it adds marks
 * without asking who has won. And its keys ignore whose a mark is, where that seems not to matter.
 */
final class GamePath {
  /** A win that is not proved counts for this, less its moves: more than any other estimate. */
  static final int FORESEEN = Scores.MAX_ESTIMATE - 10;

  private static final int LONGEST = Scores.MAX_PLY + 8;

  private final MeteredRules rules;
  private final int turnLength;
  private final boolean fillsSets;
  private final BitSet colorless;
  private final BoardWatch hashing;

  /** Where it only fills sets, a state is null until it is asked for. */
  private final @Nullable GameState[] states = new GameState[LONGEST];

  private final Board[] boards = new Board[LONGEST];
  private final int[] moves = new int[LONGEST];
  private final int[] sides = new int[LONGEST];
  private final int[] movesInTurn = new int[LONGEST];
  private final long[] keys = new long[LONGEST];
  private long startKey;
  private long boardKey;
  private int ply;

  /** It takes the shortcuts that the knowledge allows. */
  GamePath(MeteredRules rules, GameKnowledge known, boolean withShortcuts) {
    this.rules = rules;
    turnLength = known.turnLength();
    fillsSets = withShortcuts && known.fillsSets();
    colorless = withShortcuts ? known.colorless() : new BitSet();
    hashing =
        new BoardWatch(rules.size()) {
          @Override
          protected void change(int move, int side, int sign) {
            boardKey ^= SplitMix.hash(2 * move + (colorless.get(move) ? 0 : side));
          }
        };
  }

  /** What a move is taken to cost. It stops growing where the searches keep to the near cells. */
  static int stepsPerMove(int cells) {
    return 1 + Math.min(cells, TurnGuard.NEAR_CELLS) / Long.SIZE;
  }

  static boolean isWon(int score) {
    return score > FORESEEN - LONGEST;
  }

  static boolean isLost(int score) {
    return isWon(-score);
  }

  @SuppressWarnings("ReferenceEquality") // Hashing a huge start for each question would be slow.
  void reset(InProgress root) {
    ply = 0;
    if (rules.rule().isVariant() && states[0] != root) {
      // A variant's key need not tell games apart that have different starts.
      startKey = root.start().hashCode();
    }
    enter(root, root.board(), MeteredRules.sideOf(root.turn()), root.movesInTurn());
    if (fillsSets && turnLength > 1) {
      // The first turn of a game may be short.
      int left = 0;
      for (GameState at = root; at instanceof InProgress on && on.turn() == root.turn(); left++) {
        at = left < turnLength ? rules.play(on, rules.indexOf(on.legalMoves().get(0))) : null;
      }
      movesInTurn[0] = Math.max(0, turnLength - left);
    }
  }

  void play(int move) {
    int side = sides[ply];
    moves[ply] = move;
    if (fillsSets) {
      rules.meter().trySpend(stepsPerMove(rules.size()));
      int made = (movesInTurn[ply] + 1) % turnLength;
      Board board = boards[ply++].place(rules.cellAt(move), MeteredRules.markOf(side));
      enter(null, board, made == 0 ? 1 - side : side, made);
    } else {
      rules.meter().trySpend(Math.max(0, stepsPerMove(rules.size()) - rules.verdictSteps()));
      GameState next = rules.play((InProgress) requireNonNull(states[ply++]), move);
      if (next instanceof InProgress on) {
        enter(on, on.board(), MeteredRules.sideOf(on.turn()), on.movesInTurn());
      } else {
        enter(next, next.board(), 1 - side, 0);
      }
    }
  }

  private void enter(@Nullable GameState state, Board board, int side, int made) {
    states[ply] = state;
    boards[ply] = board;
    sides[ply] = side;
    movesInTurn[ply] = made;
    keys[ply] = 0;
  }

  void undo() {
    ply--;
  }

  int ply() {
    return ply;
  }

  int side() {
    return sides[ply];
  }

  boolean isRootsTurn() {
    return sides[ply] == sides[0];
  }

  Board board() {
    return boards[ply];
  }

  int movesInTurn() {
    return movesInTurn[ply];
  }

  /** The move of so many plies ago, or {@code NO_MOVE} if that is before the root. */
  int moveBefore(int plies) {
    return ply < plies ? MeteredRules.NO_MOVE : moves[ply - plies];
  }

  boolean fillsSets() {
    return fillsSets;
  }

  /** Whether it takes no shortcut. */
  boolean isExact() {
    return !fillsSets && colorless.isEmpty();
  }

  boolean isOver() {
    return !fillsSets && !(states[ply] instanceof InProgress);
  }

  /** The score of a state that is the end. */
  int resultOf(GameState end) {
    if (end instanceof Won won) {
      return MeteredRules.sideOf(won.winner()) == side() ? winIn(0) : -winIn(0);
    }
    return Scores.DRAW;
  }

  /** The score of a win that takes so many more moves. */
  int winIn(int plies) {
    return isExact() ? Scores.winAt(ply + plies) : FORESEEN - ply - plies;
  }

  /**
   * The real state. After a shortcut, it may be an earlier one from which the rules go no further.
   */
  GameState state() {
    int known = ply;
    while (states[known] == null) {
      known--;
    }
    for (; known < ply && states[known] instanceof InProgress on; known++) {
      states[known + 1] = rules.allows(on, moves[known]) ? rules.play(on, moves[known]) : on;
    }
    return requireNonNull(states[known]);
  }

  /** The legal moves; or where it only fills sets the empty cells, of which some may not be. */
  CellMask candidates() {
    return fillsSets ? (CellMask) board().emptyCells() : rules.legalMoves((InProgress) state());
  }

  boolean allows(int move) {
    return fillsSets
        ? rules.allows(board(), move, side())
        : rules.allows((InProgress) state(), move);
  }

  /** What the rules read besides the board and the turn. */
  long ruleKey() {
    return fillsSets ? 0 : rules.keyOf((InProgress) state());
  }

  long key() {
    if (keys[ply] == 0) {
      keys[ply] = keyOf(board(), side(), ruleKey());
    }
    return keys[ply];
  }

  long keyOf(InProgress state) {
    return keyOf(state.board(), MeteredRules.sideOf(state.turn()), rules.keyOf(state));
  }

  private long keyOf(Board board, int side, long ruleKey) {
    hashing.show(board);
    return SplitMix.hash(SplitMix.hash(SplitMix.hash(2 * startKey + side) ^ ruleKey) ^ boardKey);
  }

  /** Whether this position stands earlier on the path. */
  boolean repeats() {
    boolean found = false;
    for (int before = ply - 2; rules.rule().isVariant() && !fillsSets && before >= 0; before--) {
      found |= keys[before] == key();
    }
    return found;
  }
}
