package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.ownrules.CellOrder;
import io.github.gridgames.tictactoe.bot.internal.ownrules.VerdictSearch;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.RunScan;
import java.util.Optional;

/** A bot's task: a board that is still in play, and what can be seen on it without a search. */
final class MoveTask {
  /** A seeded bot picks at random among this many moves that its search cannot tell apart. */
  private static final int SHUFFLED = 9;

  private final WinStrategy rules;
  private final Board board;
  private final Mark mark;
  private final Optional<LineRule> lineRule;
  private final Optional<RunScan> runs;

  /** Throws {@link GameOver} on a finished board. */
  MoveTask(WinStrategy rules, Board board, Mark mark) {
    this.rules = rules;
    this.board = requireNonNull(board, "board");
    this.mark = requireNonNull(mark, "mark");
    lineRule = LineRule.of(rules);
    runs = lineRule.map(rule -> new RunScan(rule, board, mark));
    Optional<Mark> winner =
        runs.map(RunScan::hasLine).orElse(true)
            ? Answers.fromRules(rules.winner(board))
            : Optional.empty();
    if (winner.isPresent() || board.isFull()) {
      throw winner.map(GameOvers::wonBy).orElseGet(GameOvers::drawn);
    }
  }

  WinStrategy rules() {
    return rules;
  }

  Board board() {
    return board;
  }

  Mark mark() {
    return mark;
  }

  /** The rule, if {@link Position} can play it. */
  Optional<LineRule> shapeRule() {
    return lineRule.filter(LineRule::hasShapes);
  }

  /** A win in one, if the rules are known well enough to see it without a search. */
  Optional<Cell> win() {
    return isMisere() ? Optional.empty() : runs.flatMap(RunScan::ownCompletion);
  }

  /** Likewise, a cell where the other side would win next. */
  Optional<Cell> block() {
    return isMisere() ? Optional.empty() : runs.flatMap(RunScan::otherCompletion);
  }

  /** A plausible move, for when there is no budget to find a better. */
  Cell fallback() {
    if (isMisere()) {
      return harmlessCell(runs.orElseThrow());
    }
    Cell middle = new Cell(board.rows() / 2, board.cols() / 2);
    return runs.flatMap(RunScan::longestExtension)
        .orElseGet(
            () -> board.markAt(middle).isEmpty() ? middle : board.emptyCells().iterator().next());
  }

  /** Searches by the rules' verdicts alone. Any noise but 0 varies the choice among equals. */
  Cell searchByVerdicts(int maxDepth, long noise, Meter meter) {
    int[] moves =
        isMisere() ? CellOrder.quietestFirst(board, mark) : CellOrder.busiestFirst(board, mark);
    if (noise != 0) {
      int count = Math.min(SHUFFLED, moves.length);
      new SplitMix(noise).sampleToFront(moves, count, count);
    }
    if (isMisere()) {
      startWithSafeMove(moves, runs.orElseThrow());
    }
    return new VerdictSearch(rules, board, mark, moves, meter).bestMove(maxDepth);
  }

  private Cell harmlessCell(RunScan seen) {
    for (Cell cell : board.emptyCells()) {
      if (!seen.completesOwnLine(cell.row(), cell.col())) {
        return cell;
      }
    }
    return board.emptyCells().iterator().next();
  }

  /** The first move is what a search with no budget plays. */
  private void startWithSafeMove(int[] moves, RunScan seen) {
    for (int i = 0; i < moves.length; i++) {
      int move = moves[i];
      if (!seen.completesOwnLine(move / board.cols(), move % board.cols())) {
        moves[i] = moves[0];
        moves[0] = move;
        return;
      }
    }
  }

  private boolean isMisere() {
    return lineRule.isPresent() && lineRule.get().misere();
  }
}
