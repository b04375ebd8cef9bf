package io.github.gridgames.tictactoe.variant;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/**
 * Marks that vanish: a player who has more than {@code marks} after a move loses the oldest, and
 * only then is the board judged. The usual game is {@code new Vanishing(3, new ThreeInARow())}. It
 * has no draw by repetition, so it need not end. The marks of a start are older than any played,
 * and vanish in row-major order. Under {@link Gravity}, no mark falls into the gap. Immutable.
 *
 * @param marks how many each player may keep
 * @param rules what wins, and which empty cells may be played
 */
public record Vanishing(int marks, WinStrategy rules) implements Variant {
  /**
   * Creates the rule.
   *
   * @param marks how many each player may keep
   * @param rules what wins, and which empty cells may be played
   * @throws IllegalArgumentException if marks is below 1, or the rules are a variant themselves
   */
  public Vanishing {
    if (marks < 1) {
      throw new IllegalArgumentException("marks must be at least 1, but is " + marks);
    }
    if (coreOf(requireNonNull(rules, "rules")) instanceof Variant core) {
      throw new IllegalArgumentException(
          "Vanishing cannot wrap the variant " + core + ", which decides itself what a move does");
    }
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return rules.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return rules.line(board);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return rules.allows(board, cell, mark);
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    Board placed = state.board().place(cell, state.turn());
    return vanishing(state).map(placed::without).orElse(placed);
  }

  /** Judges all of the board only under rules of which nothing is known. */
  @Override
  public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    WinStrategy core = coreOf(rules);
    if (core instanceof ThreeInARow || core instanceof KInARow) {
      return rules.winnerAfter(after, cell);
    }
    if (!(core instanceof ExactlyKInARow || core instanceof Renju)) {
      return rules.winner(after);
    }
    // A line that was too long may be exact once it has lost a mark.
    Optional<Mark> winner = rules.winnerAfter(after, cell);
    Cell gap = vanishing(state).orElse(cell);
    for (int i = 0; i < 9 && winner.isEmpty(); i++) {
      Cell near = new Cell(gap.row() + i / 3 - 1, gap.col() + i % 3 - 1);
      winner = after.contains(near) ? rules.winnerAfter(after, near) : winner;
    }
    return winner;
  }

  /** The mark that the player to move is about to lose. */
  private Optional<Cell> vanishing(InProgress state) {
    int held = state.board().cellsOf(state.turn()).size();
    if (held < marks) {
      return Optional.empty();
    }
    // Every second move was the player's, and the marks that they hold are their latest.
    List<Cell> moves = state.moves();
    int fromStart = held - moves.size() / 2;
    if (fromStart <= 0) {
      return Optional.of(moves.get(moves.size() - 2 * held));
    }
    List<Cell> atStart = state.start().board().cellsOf(state.turn());
    return Optional.of(atStart.get(atStart.size() - fromStart));
  }

  private static WinStrategy coreOf(WinStrategy rules) {
    WinStrategy core = rules;
    while (core instanceof Misere || core instanceof Gravity) {
      core = core instanceof Misere misere ? misere.rules() : ((Gravity) core).rules();
    }
    return core;
  }
}
