package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Unfinished positions with few empty cells, under every kind of rule. */
public final class Endgames {
  public static final Budget AMPLE = Budget.ofSteps(50_000_000);

  /** A position and its rules. */
  record Endgame(WinStrategy rules, Board board, Mark turn) {}

  private Endgames() {}

  static Arbitrary<Endgame> withEmptyCells(int most) {
    return Arbitraries.longs().map(seed -> random(new Random(seed), most));
  }

  private static Endgame random(Random random, int most) {
    while (true) {
      Board empty = new Board(1 + random.nextInt(6), 2 + random.nextInt(5));
      WinStrategy rules = rule(random.nextInt(8), 2 + random.nextInt(3), empty);
      Optional<Board> board = fill(empty, rules, most - random.nextInt(3), random);
      if (board.isPresent()) {
        return new Endgame(rules, board.get(), random.nextBoolean() ? Mark.X : Mark.O);
      }
    }
  }

  /** Adds marks that end nothing, and mostly ones that leave no win in one either. */
  public static Optional<Board> fill(Board empty, WinStrategy rules, int cellsLeft, Random random) {
    Board board = empty;
    for (int tries = 0; board.emptyCells().size() > cellsLeft; tries++) {
      if (tries > 400) {
        return Optional.empty();
      }
      Mark mark = random.nextBoolean() ? Mark.X : Mark.O;
      Board next =
          board.place(board.emptyCells().get(random.nextInt(board.emptyCells().size())), mark);
      boolean calm = tries > 300 || completions(next, rules, mark).isEmpty();
      board = rules.winner(next).isEmpty() && calm ? next : board;
    }
    return Optional.of(board);
  }

  /** The cells in which a mark would end the game. */
  public static List<Cell> completions(Board board, WinStrategy rules, Mark mark) {
    return board.emptyCells().stream()
        .filter(cell -> rules.winnerAfter(board.place(cell, mark), cell).isPresent())
        .toList();
  }

  private static WinStrategy rule(int kind, int k, Board board) {
    WinStrategy line = new KInARow(k);
    Cell corner = new Cell(0, board.cols() - 1);
    return switch (kind) {
      case 0, 1, 2 -> line;
      case 3, 4 -> new ExactlyKInARow(k);
      case 5 -> new Misere(line);
      case 6 -> new Misere(new ExactlyKInARow(k));
      // No symmetry, and a move can hand the other side the win: a line wins for the corner's
      // owner.
      default -> any -> line.winner(any).map(mark -> any.markAt(corner).orElse(mark));
    };
  }
}
