package io.github.gridgames.tictactoe.variant;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.RuleWrapper;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Marks that vanish: a player who has more than {@code marks} after a move loses the oldest, and
 * only then is the board judged. The usual game is {@code new Vanishing(3, new ThreeInARow())}. It
 * has no draw by repetition, so it need not end, and nobody may pass. The marks of a start are
 * older than any played, and vanish in row-major order. Immutable.
 *
 * @param marks how many each player may keep
 * @param rules what wins, and which empty cells may be played
 */
public record Vanishing(int marks, WinStrategy rules) implements Variant, RuleWrapper {
  /** Odd, with its bits spread, so that each cell changes all of a key. */
  private static final long KEY_FACTOR = 0xD6E8FEB86659FD93L;

  /**
   * Creates the rule.
   *
   * @param marks how many each player may keep
   * @param rules what wins, and which empty cells may be played
   * @throws IllegalArgumentException if marks is below 1, or the rules are a variant themselves or
   *     have {@link Gravity}
   */
  public Vanishing {
    if (marks < 1) {
      throw new IllegalArgumentException("marks must be at least 1, but is " + marks);
    }
    checkCanWrap(requireNonNull(rules, "rules"));
  }

  private static void checkCanWrap(WinStrategy rules) {
    if (rules instanceof Misere misere) {
      checkCanWrap(misere.rules());
    } else if (rules instanceof Variant) {
      throw new IllegalArgumentException(
          "Vanishing cannot wrap the variant " + rules + ", which decides itself what a move does");
    } else if (rules instanceof Gravity) {
      throw new IllegalArgumentException(
          "Vanishing cannot wrap " + rules + ", as the marks above one that vanishes would float");
    }
  }

  /**
   * Finds the mark that an app should show fading.
   *
   * @param state any state of this game
   * @param mark whose
   * @return the mark that this player's next move takes away; empty if none, and after the end
   */
  public Optional<Cell> nextToVanish(GameState state, Mark mark) {
    int held = state.board().count(mark);
    if (held < marks || !(state instanceof InProgress going)) {
      return Optional.empty();
    }
    // Where nobody is skipped, every second move was the player's, which saves listing them.
    int oldest = state.moves().size() - 2 * held + (going.turn() == mark ? 0 : 1);
    return Optional.of(
        oldest >= 0 && !passesWhenStuck()
            ? state.moves().get(oldest)
            : youngestFirst(state, mark).get(held - 1));
  }

  /** A mark is as old as the last move to its cell. One that no move made is from the start. */
  private static List<Cell> youngestFirst(GameState state, Mark mark) {
    List<Cell> found = new ArrayList<>();
    Board rest = state.board();
    List<Cell> moves = state.moves();
    for (int i = moves.size() - 1; i >= 0 && rest.count(mark) > 0; i--) {
      Cell move = moves.get(i);
      if (rest.holds(move, mark)) {
        found.add(move);
        rest = rest.without(move);
      }
    }
    List<Cell> fromStart = rest.cellsOf(mark);
    for (int i = fromStart.size() - 1; i >= 0; i--) {
      found.add(fromStart.get(i));
    }
    return found;
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    Board placed = state.board().place(cell, state.turn());
    return nextToVanish(state, state.turn()).map(placed::without).orElse(placed);
  }

  /** A mark that vanishes can make a line anywhere, as by shortening one that was too long. */
  @Override
  public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    boolean vanished = state.board().count(state.turn()) >= marks;
    return vanished ? rules.winner(after) : rules.winnerAfter(after, cell);
  }

  /** Stands for the order in which the marks will vanish. */
  @Override
  public long key(InProgress state) {
    long key = 0;
    for (Mark mark : Mark.values()) {
      for (Cell cell : youngestFirst(state, mark)) {
        key = Long.rotateLeft((key ^ cell.hashCode()) * KEY_FACTOR + 1, Integer.SIZE);
      }
    }
    return key;
  }

  /** Returns {@code nextToVanish}, by the name of each mark that has one. */
  @Override
  public Map<String, Object> details(GameState state) {
    Map<String, Cell> next = new LinkedHashMap<>();
    for (Mark mark : Mark.values()) {
      nextToVanish(state, mark).ifPresent(cell -> next.put(mark.name(), cell));
    }
    return Map.of("nextToVanish", next);
  }

  /** Returns empty once both players have all their marks, as the counts then stay the same. */
  @Override
  public Optional<Mark> turnOn(Board board) {
    return board.count(Mark.O) < marks ? Variant.super.turnOn(board) : Optional.empty();
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    rules.asVariant().checkStart(board, turn);
  }
}
