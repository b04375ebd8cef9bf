package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.NO_MOVE;
import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.sideOf;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Judges positions and moves by their {@link Potentials}. Whether a set wins, and what else a move
 * does, it finds out by playing. Not thread-safe.
 */
final class SetJudge implements Judge {
  /** The moves of a position that get a place in the tree, unless it has at most twice as many. */
  static final int WIDTH = 20;

  /** In natural logarithms of the odds: a lead in potential, and a move yet to be made. */
  private static final double PER_LEAD = 0.085;

  private static final double PER_MOVE_IN_HAND = 0.4;
  private static final double BLUR = 0.0004;

  /** In hundredths of those: the urgency of a gain in the lead, of a mark won, and of a win. */
  private static final int GAIN_URGENCY = 25;

  private static final int MARK_URGENCY = 150;
  private static final int WIN_URGENCY = 10_000;

  private final MeteredRules rules;
  private final Potentials potentials;
  private final Habits habits;
  private final long noise;

  /** For each move, its urgency when that was last asked for. */
  private final int[] urgencies;

  /** Any noise but 0 blurs its judgments a little, so that games vary. */
  SetJudge(MeteredRules rules, Potentials potentials, Habits habits, long noise) {
    this.noise = noise;
    this.rules = rules;
    this.potentials = potentials;
    this.habits = habits;
    urgencies = new int[rules.size()];
  }

  @Override
  public float pointsOfX(InProgress state, int movesMade) {
    potentials.show(state.board());
    double inHand = movesLeft(movesMade) - habits.turnLength() / 2.0;
    double odds = PER_LEAD * potentials.lead(sideOf(state.turn())) + PER_MOVE_IN_HAND * inHand;
    odds += noise == 0 ? 0 : BLUR * (byte) SplitMix.hash(noise ^ state.board().hashCode());
    return (float) (1 / (1 + StrictMath.exp(state.turn() == Mark.X ? -odds : odds)));
  }

  @Override
  public List<TreeNode> childrenOf(InProgress state, int[] moves, int movesMade) {
    int win = winningMove(state, movesMade);
    int[] likely = win == NO_MOVE ? mostUrgent(weigh(state, moves)) : new int[] {win};
    return TreeNode.forMoves(likely, move -> urgencies[move]);
  }

  @Override
  public int patience() {
    return 1;
  }

  @Override
  public int winningMove(InProgress state, int movesMade) {
    potentials.show(state.board());
    for (int[] gaps : potentials.gaps(sideOf(state.turn()), movesLeft(movesMade))) {
      GameState next = state;
      for (int gap : gaps) {
        if (next instanceof InProgress on && on.turn() == state.turn() && rules.allows(on, gap)) {
          next = rules.play(on, gap);
        } else {
          break;
        }
      }
      if (next instanceof Won won && won.winner() == state.turn()) {
        return gaps[0];
      }
      if (rules.isSpent()) {
        break;
      }
    }
    return NO_MOVE;
  }

  /** How much the side to move wants each move, with those that are not legal last. */
  IntUnaryOperator urgenciesIn(InProgress state) {
    int win = winningMove(state, habits.movesMade());
    Arrays.fill(urgencies, -WIN_URGENCY);
    weigh(state, rules.moves(state));
    int[] kept = urgencies.clone();
    return move -> move == win ? WIN_URGENCY : kept[move];
  }

  /** Notes the urgencies of moves on the board last shown, and returns the moves. */
  private int[] weigh(InProgress state, int[] moves) {
    BitSet near = habits.marksStay() ? null : CellOrder.besideMarks(state.board());
    for (int move : moves) {
      urgencies[move] = (int) (GAIN_URGENCY * potentials.gain(sideOf(state.turn()), move));
      if (near != null && (moves.length <= 2 * WIDTH || near.get(move)) && !rules.isSpent()) {
        urgencies[move] += urgencyOfEffects(state, move);
      }
    }
    return moves;
  }

  /** What a move does beside adding a mark. */
  private int urgencyOfEffects(InProgress state, int move) {
    GameState next = rules.play(state, move);
    if (next instanceof Won won) {
      return won.winner() == state.turn() ? WIN_URGENCY : -WIN_URGENCY;
    }
    int before = leadInMarks(state.board(), state.turn());
    return MARK_URGENCY * (leadInMarks(next.board(), state.turn()) - before - 1);
  }

  private int[] mostUrgent(int[] moves) {
    if (moves.length <= 2 * WIDTH) {
      return moves;
    }
    int[] best = new int[WIDTH + 1];
    int count = 0;
    for (int move : moves) {
      int place = count;
      for (; place > 0 && urgencies[best[place - 1]] < urgencies[move]; place--) {
        best[place] = best[place - 1];
      }
      best[place] = move;
      count = Math.min(WIDTH, count + 1);
    }
    return Arrays.copyOf(best, count);
  }

  private int movesLeft(int movesMade) {
    return Math.max(1, habits.turnLength() - movesMade);
  }

  private static int leadInMarks(Board board, Mark mark) {
    return board.cellsOf(mark).size() - board.cellsOf(mark.opponent()).size();
  }
}
