package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.board.CellsHolding;
import io.github.gridgames.tictactoe.internal.board.RenjuFouls;
import io.github.gridgames.tictactoe.internal.board.Runs;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Any rules in the one form that a game plays by: a {@link Variant}, perhaps under gravity and
 * misère. It checks what a user's rules answer, and knows the shortcuts of the built-in ones.
 * Immutable.
 */
final class Rulebook {
  private final WinStrategy rules;
  private final WinStrategy core;
  private final Variant variant;
  private final boolean gravity;
  private final boolean misere;

  /** The runs that win, or null unless the core is a built-in rule of lines. */
  private final @Nullable Runs runs;

  /** Whether the core is known to allow the empty cells, and no others. */
  private final boolean allowsEmptyCells;

  /** Rules that need only the board, with the defaults for all the rest. */
  private record Plain(WinStrategy core) implements Variant {
    @Override
    public Optional<Mark> winner(Board board) {
      return core.winner(board);
    }

    @Override
    public Optional<Mark> winnerAfter(Board board, Cell move) {
      return core.winnerAfter(board, move);
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      return core.allows(board, cell, mark);
    }
  }

  Rulebook(WinStrategy rules) {
    WinStrategy inner = requireNonNull(rules, "rules");
    boolean falls = false;
    boolean turnedAround = false;
    while (inner instanceof Gravity || inner instanceof Misere) {
      falls |= inner instanceof Gravity;
      turnedAround ^= inner instanceof Misere;
      inner = inner instanceof Gravity wrapper ? wrapper.rules() : ((Misere) inner).rules();
    }
    this.rules = rules;
    core = inner;
    variant = core instanceof Variant own ? own : new Plain(core);
    gravity = falls;
    misere = turnedAround;
    runs = runsOf(core);
    allowsEmptyCells = runs != null && !isRenju();
  }

  private static @Nullable Runs runsOf(WinStrategy core) {
    if (core instanceof ThreeInARow line) {
      return Runs.atLeast(line.k());
    } else if (core instanceof KInARow line) {
      return Runs.atLeast(line.k());
    } else if (core instanceof ExactlyKInARow line) {
      return Runs.exactly(line.k());
    }
    return core instanceof Renju ? Runs.RENJU : null;
  }

  /** The rules as they were given, wrappers and all. */
  WinStrategy rules() {
    return rules;
  }

  boolean isVariant() {
    return core instanceof Variant;
  }

  boolean isRenju() {
    return core instanceof Renju;
  }

  boolean hasGravity() {
    return gravity;
  }

  /** Empty unless the core is a built-in rule of lines. */
  Optional<Runs> runs() {
    return Optional.ofNullable(runs);
  }

  boolean allows(InProgress state, Cell cell) {
    return (!gravity || Gravity.isSupported(state.board(), cell)) && variant.allows(state, cell);
  }

  Board boardAfter(InProgress state, Cell cell) {
    Board after = Answers.fromRules(variant.boardAfter(state, cell));
    if (after.rows() != state.board().rows() || after.cols() != state.board().cols()) {
      throw new IllegalStateException(
          "The win strategy changed the board's size to " + after.rows() + "x" + after.cols());
    }
    return after;
  }

  Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    Optional<Mark> winner = Answers.fromRules(variant.winnerAfter(state, cell, after));
    return misere ? winner.map(Mark::opponent) : winner;
  }

  Mark turnAfter(InProgress state, Cell cell, Board after) {
    return Answers.fromRules(variant.turnAfter(state, cell, after));
  }

  List<Cell> line(Board board) {
    return checked(rules.line(board), board, "line");
  }

  /** Whether only a full board leaves a player without a move. */
  boolean alwaysLeavesAMove() {
    return allowsEmptyCells;
  }

  /** In row-major order. The list may be an {@link AllowedCells}, which has yet to ask. */
  List<Cell> legalMoves(InProgress state) {
    Board board = state.board();
    if (gravity) {
      List<Cell> landings = board.marks().landingCells();
      return allowsEmptyCells
          ? landings
          : List.of(
              landings.stream().filter(cell -> variant.allows(state, cell)).toArray(Cell[]::new));
    }
    return allowsEmptyCells
        ? board.emptyCells()
        : checked(variant.legalMoves(state), board, "list of moves");
  }

  /** The cause, for a move that {@link #allows} has refused. */
  IllegalMove refusal(InProgress state, Cell cell) {
    Optional<Mark> present = state.board().markAt(cell);
    return present.isPresent()
        ? new CellOccupied(cell, present.get())
        : new ForbiddenMove(state.turn(), cell, whyForbidden(state.board(), cell));
  }

  private String whyForbidden(Board board, Cell cell) {
    if (gravity && !Gravity.isSupported(board, cell)) {
      return "the mark would fall to " + Gravity.drop(board, cell.col());
    }
    if (!isRenju()) {
      return "the rules do not allow it";
    }
    return switch (RenjuFouls.shapeAt(board.marks(), cell.row(), cell.col())) {
      case OVERLINE -> "it makes an overline";
      case DOUBLE_FOUR -> "it makes a double four";
      default -> "it makes a double three";
    };
  }

  /** A rule's cells as an immutable list, in row-major order and without repeats. */
  private static List<Cell> checked(List<Cell> answer, Board board, String name) {
    if (answer instanceof AllowedCells
        || (answer instanceof CellsHolding view && view.fits(board.marks()))) {
      return answer;
    }
    boolean ordered = true;
    Cell previous = null;
    for (Cell cell : Answers.fromRules(answer)) {
      if (cell == null || !board.contains(cell)) {
        throw new IllegalStateException(
            "The win strategy's " + name + " holds " + cell + ", which is not on the board");
      }
      ordered &= previous == null || previous.compareTo(cell) < 0;
      previous = cell;
    }
    return List.copyOf(ordered ? answer : new TreeSet<>(answer));
  }
}
