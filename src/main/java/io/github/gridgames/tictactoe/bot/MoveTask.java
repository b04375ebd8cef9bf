package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.RunScan;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A bot's task: a board that is still in play, and what can be seen on it without a search. What
 * every move needs is done without streams, which a new JVM is slow to set up.
 */
final class MoveTask {
  private final RuleDescriptor rule;
  private final Board board;
  private final Mark mark;

  /** Empty under a user's rules, of which nothing can be seen. */
  private final Optional<RunScan> runs;

  private final List<Cell> wins;
  private final List<Cell> blocks;

  /** Throws {@link GameOver} on a finished board. */
  MoveTask(RuleDescriptor rule, Board board, Mark mark) {
    this.rule = rule;
    this.board = requireNonNull(board, "board");
    this.mark = requireNonNull(mark, "mark");
    Optional<LineRule> line = LineRule.of(rule);
    runs = line.isEmpty() ? Optional.empty() : Optional.of(new RunScan(line.get(), board, mark));
    Optional<Mark> winner =
        runs.isEmpty() || runs.get().hasLine()
            ? Answers.fromRules(rule.rules().winner(board))
            : Optional.empty();
    if (winner.isPresent() || legalMoves(1) == 0) {
      throw winner.map(GameOvers::wonBy).orElseGet(GameOvers::drawn);
    }
    boolean linesWin = runs.isPresent() && !rule.misere();
    wins = allowedTo(mark, linesWin ? runs.get().ownCompletions() : List.of());
    blocks =
        allowedTo(
            mark.opponent(), allowedTo(mark, linesWin ? runs.get().otherCompletions() : List.of()));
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
  List<Cell> wins() {
    return wins;
  }

  /** The moves that take a cell in which the other side is seen to win next. */
  List<Cell> blocks() {
    return blocks;
  }

  /** A move that no search could better: a win, or the one block. */
  Optional<Cell> forcedMove() {
    if (!wins.isEmpty()) {
      return Optional.of(wins.get(0));
    }
    return blocks.size() == 1 ? Optional.of(blocks.get(0)) : Optional.empty();
  }

  /** Whether a move that does not win is seen to lose at once. */
  boolean isBlunder(Cell move) {
    if (rule.misere()) {
      return runs.isPresent() && runs.get().completesOwnLine(move);
    }
    return !blocks.isEmpty() && !blocks.contains(move);
  }

  /** Every legal move, some twice, plausible ones first: for when there is no budget to search. */
  Iterator<Cell> plausibleMoves() {
    Stream<Cell> first =
        rule.misere()
            ? board.emptyCells().stream().filter(cell -> !isBlunder(cell))
            : Stream.concat(
                Stream.concat(blocks.stream(), runs.flatMap(RunScan::longestExtension).stream()),
                Stream.of(new Cell(board.rows() / 2, board.cols() / 2))
                    .filter(cell -> board.markAt(cell).isEmpty()));
    return Stream.concat(first, board.emptyCells().stream()).filter(this::isAllowed).iterator();
  }

  private List<Cell> allowedTo(Mark mover, List<Cell> cells) {
    List<Cell> allowed = new ArrayList<>();
    for (Cell cell : cells) {
      if (rule.rules().allows(board, cell, mover)) {
        allowed.add(cell);
      }
    }
    return allowed;
  }

  private boolean isAllowed(Cell cell) {
    return rule.rules().allows(board, cell, mark);
  }
}
