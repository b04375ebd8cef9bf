package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.RunScan;
import io.github.gridgames.tictactoe.bot.internal.search.Request;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A bot's task: a board that is still in play, and what can be seen on it without a search. */
final class MoveTask {
  private final RuleDescriptor rule;
  private final Board board;
  private final Mark mark;

  /** Empty under a user's rules, of which nothing can be seen. */
  private final Optional<RunScan> runs;

  /** Throws {@link GameOver} on a finished board. */
  MoveTask(RuleDescriptor rule, Board board, Mark mark) {
    this.rule = rule;
    this.board = requireNonNull(board, "board");
    this.mark = requireNonNull(mark, "mark");
    runs = LineRule.of(rule).map(line -> new RunScan(line, board, mark));
    Optional<Mark> winner =
        runs.map(RunScan::hasLine).orElse(true)
            ? Answers.fromRules(rule.rules().winner(board))
            : Optional.empty();
    if (winner.isPresent() || legalMoves(1) == 0) {
      throw winner.map(GameOvers::wonBy).orElseGet(GameOvers::drawn);
    }
  }

  Board board() {
    return board;
  }

  Request request(Set<Cell> excluded, long noise) {
    return new Request(board, mark, excluded, noise);
  }

  /** How many there are, counting no further than the limit. */
  int legalMoves(int limit) {
    int count = 0;
    for (Iterator<Cell> cells = board.emptyCells().iterator(); cells.hasNext() && count < limit; ) {
      count += isAllowed(cells.next()) ? 1 : 0;
    }
    return count;
  }

  /** The moves that are seen to win at once. */
  Stream<Cell> wins() {
    return winningRuns()
        .map(RunScan::ownCompletions)
        .orElseGet(Stream::empty)
        .filter(this::isAllowed);
  }

  /** The moves that take a cell in which the other side is seen to win next. */
  Stream<Cell> blocks() {
    return winningRuns()
        .map(RunScan::otherCompletions)
        .orElseGet(Stream::empty)
        .filter(cell -> isAllowed(cell) && rule.rules().allows(board, cell, mark.opponent()));
  }

  /** A move that no search could better: a win, or the one block. */
  Optional<Cell> forcedMove() {
    List<Cell> blocks = blocks().limit(2).collect(toList());
    return wins()
        .findFirst()
        .or(() -> blocks.stream().filter(cell -> blocks.size() == 1).findFirst());
  }

  /** Whether a move that does not win is seen to lose at once. */
  boolean isBlunder(Cell move) {
    if (rule.misere()) {
      return runs.isPresent() && runs.get().completesOwnLine(move);
    }
    return blocks().findAny().isPresent() && blocks().noneMatch(move::equals);
  }

  /** Every legal move, some twice, plausible ones first: for when there is no budget to search. */
  Iterator<Cell> plausibleMoves() {
    Stream<Cell> first =
        rule.misere()
            ? board.emptyCells().stream().filter(cell -> !isBlunder(cell))
            : Stream.concat(
                Stream.concat(blocks(), runs.flatMap(RunScan::longestExtension).stream()),
                Stream.of(new Cell(board.rows() / 2, board.cols() / 2))
                    .filter(cell -> board.markAt(cell).isEmpty()));
    return Stream.concat(first, board.emptyCells().stream()).filter(this::isAllowed).iterator();
  }

  private Optional<RunScan> winningRuns() {
    return rule.misere() ? Optional.empty() : runs;
  }

  private boolean isAllowed(Cell cell) {
    return rule.rules().allows(board, cell, mark);
  }
}
