package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.core.AllowedCells;
import io.github.gridgames.tictactoe.internal.core.PlainVariant.Reads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks a game's rules, and checks their answers, since users write rules too. An answer that makes
 * no sense gets {@link IllegalStateException}. Immutable.
 *
 * @param given the rules as the user gave them
 * @param variant the same as a variant
 * @param reads what they read to tell a legal move
 */
record CheckedRules(WinStrategy given, Variant variant, Reads reads) {
  private static final String NO_REASON = "the rules do not allow it";

  static CheckedRules of(WinStrategy given) {
    Variant variant = Answers.ask(requireNonNull(given, "rules")::asVariant);
    return new CheckedRules(given, variant, Reads.of(variant));
  }

  /** Throws the {@link IllegalMove} that says why, unless the move is legal. */
  void checkMove(InProgress state, Cell cell) {
    if (reads == Reads.NOTHING && state.board().isEmpty(cell)) {
      return;
    }
    state.board().marks().indexOf(cell);
    try {
      if (variant.allows(state, cell)) {
        return;
      }
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
    String reason = Answers.ask(() -> variant.whyForbidden(state, cell));
    Optional<Mark> present = state.board().markAt(cell);
    throw reason.isEmpty() && present.isPresent()
        ? new CellOccupied(cell, present.get())
        : new ForbiddenMove(state.turn(), cell, reason.isEmpty() ? NO_REASON : reason);
  }

  Board boardAfter(InProgress state, Cell cell) {
    Board after = Answers.fromRules(variant.boardAfter(state, cell));
    if (!after.marks().hasSizeOf(state.board().marks())) {
      throw new IllegalStateException(
          "The win strategy changed the board's size to " + after.size());
    }
    return after;
  }

  Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    return Answers.fromRules(variant.winnerAfter(state, cell, after));
  }

  Mark turnAfter(InProgress state, Cell cell, Board after) {
    return Answers.fromRules(variant.turnAfter(state, cell, after));
  }

  /** A {@link CellMask}, or {@link AllowedCells} that have yet to ask. */
  List<Cell> legalMoves(InProgress state) {
    List<Cell> moves =
        reads == Reads.NOTHING ? state.board().emptyCells() : variant.legalMoves(state);
    return moves instanceof AllowedCells ? moves : checked(moves, state.board(), "list of moves");
  }

  Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return Answers.fromRules(variant.winnerWhenStuck(board, stuck));
  }

  List<Cell> line(Board board) {
    return checked(Answers.ask(() -> variant.line(board)), board, "line");
  }

  /** As plain values. */
  Map<String, Object> details(GameState state) {
    JsonMap details = new JsonMap(CheckedRules::plainDetail);
    Answers.ask(() -> variant.details(state)).forEach(details::put);
    return details.build();
  }

  private static Object plainDetail(@Nullable Object detail) {
    return detail instanceof Board board ? board.toMap() : Answers.fromRules(detail);
  }

  /** A rule's cells as an immutable list, in row-major order and without repeats. */
  private static CellMask checked(List<Cell> answer, Board board, String name) {
    if (answer instanceof CellMask mask && mask.board().hasSizeOf(board.marks())) {
      return mask;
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
