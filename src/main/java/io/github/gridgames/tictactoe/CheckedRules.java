package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.core.DeferredCells;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks a game's rules, and checks their answers, since users write rules too. An answer that makes
 * no sense gets {@link IllegalStateException}. So does an {@link IllegalMove} that a rule's own
 * code runs into, which must not pass for the player's. Immutable.
 */
final class CheckedRules {
  private static final String NO_REASON = "the rules do not allow it";

  private final WinStrategy given;
  private final Variant rules;

  CheckedRules(WinStrategy given) {
    this.given = requireNonNull(given, "rules");
    rules = Answers.fromRules(given.asVariant());
  }

  /** The rules as the user gave them. */
  WinStrategy given() {
    return given;
  }

  boolean needsState() {
    return PlainVariant.needsState(rules);
  }

  /** Throws the {@link IllegalMove} that says why, unless the move is legal. */
  void checkMove(InProgress state, Cell cell) {
    Optional<Mark> present = state.board().markAt(cell);
    String reason;
    try {
      if (rules.allows(state, cell)) {
        return;
      }
      reason = Answers.fromRules(rules.whyForbidden(state, cell));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
    throw reason.isEmpty() && present.isPresent()
        ? new CellOccupied(cell, present.get())
        : new ForbiddenMove(state.turn(), cell, reason.isEmpty() ? NO_REASON : reason);
  }

  Board boardAfter(InProgress state, Cell cell) {
    try {
      Board after = Answers.fromRules(rules.boardAfter(state, cell));
      if (!after.hasSizeOf(state.board())) {
        throw new IllegalStateException(
            "The win strategy changed the board's size to " + after.size());
      }
      return after;
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    try {
      return Answers.fromRules(rules.winnerAfter(state, cell, after));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  Mark turnAfter(InProgress state, Cell cell, Board after) {
    try {
      return Answers.fromRules(rules.turnAfter(state, cell, after));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  /** The list may not have asked yet, so read it through {@link #hasAny} or {@link #listed}. */
  List<Cell> legalMoves(InProgress state) {
    try {
      return checked(rules.legalMoves(state), state.board(), "list of moves");
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  static boolean hasAny(List<Cell> moves) {
    try {
      return moves instanceof CellMask listed ? listed.size() > 0 : !moves.isEmpty();
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  static List<Cell> listed(List<Cell> moves) {
    try {
      return moves instanceof DeferredCells unasked ? unasked.listed() : moves;
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  boolean allowsPass() {
    return rules.allowsPass();
  }

  boolean passesWhenStuck() {
    return rules.passesWhenStuck();
  }

  Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    try {
      return Answers.fromRules(rules.winnerWhenStuck(board, stuck));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  List<Cell> line(Board board) {
    try {
      return checked(rules.line(board), board, "line");
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  /** As plain values. */
  Map<String, Object> details(GameState state) {
    JsonMap details = new JsonMap(CheckedRules::plainDetail);
    Answers.ask(() -> rules.details(state)).forEach(details::put);
    return details.build();
  }

  private static Object plainDetail(@Nullable Object detail) {
    return detail instanceof Board board ? board.toMap() : Answers.fromRules(detail);
  }

  /** A rule's cells as an immutable list, in row-major order and without repeats. */
  private static List<Cell> checked(List<Cell> answer, Board board, String name) {
    if (answer instanceof CellMask mask
        ? mask.fits(board.marks())
        : answer instanceof DeferredCells) {
      return answer;
    }
    long[] words = new long[board.marks().words()];
    for (Cell cell : Answers.fromRules(answer)) {
      if (cell == null || !board.contains(cell)) {
        throw new IllegalStateException(
            "The win strategy's " + name + " holds " + cell + ", which is not on the board");
      }
      int index = board.marks().indexOf(cell);
      words[index / Long.SIZE] |= 1L << index;
    }
    return CellMask.of(board.marks(), words);
  }
}
