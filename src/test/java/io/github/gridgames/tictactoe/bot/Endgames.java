package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Unfinished positions with few empty cells, under every kind of rule. */
public final class Endgames {
  public static final Budget AMPLE = Budget.ofSteps(50_000_000);

  private static final int FIRST_RENJU = 8;
  private static final int KINDS = 11;

  /** A position and its rules. */
  record Endgame(WinStrategy rules, Board board, Mark turn) {
    GameState state() {
      return new Game(board, rules, turn).state();
    }

    /**
     * The line is legal. If it is proved, its score is right, and a win or a loss is played out.
     */
    void assertTruthOf(Analysis analysis, PlainMinimax plain) {
      Board played = board;
      Mark mover = turn;
      for (Cell move : analysis.line()) {
        assertThat(rules.winner(played)).isEmpty();
        assertThat(move).isIn(plain.moves(played, mover));
        played = played.place(move, mover);
        mover = plain.after(mover, played);
      }
      if (analysis.proved()) {
        double points = (Integer.signum(plain.scoreAfter(board, turn, analysis.move())) + 1) / 2.0;
        assertThat(analysis.score()).isEqualTo(points);
        if (points != 0.5) {
          assertThat(rules.winner(played)).contains(points == 1 ? turn : turn.opponent());
        }
      }
    }
  }

  private Endgames() {}

  static Arbitrary<Endgame> withEmptyCells(int most) {
    return Arbitraries.longs().map(seed -> random(new Random(seed), most));
  }

  private static Endgame random(Random random, int most) {
    while (true) {
      int kind = random.nextInt(KINDS);
      Board empty =
          kind >= FIRST_RENJU
              ? new Board(5 + random.nextInt(2), 6)
              : new Board(1 + random.nextInt(6), 2 + random.nextInt(5));
      int k = Math.min(2 + random.nextInt(3), Math.max(empty.rows(), empty.cols()));
      WinStrategy core = rule(kind, k, empty);
      WinStrategy rules =
          switch (random.nextInt(10)) {
            case 0 -> new Misere(core);
            case 1, 2 -> new Gravity(core);
            case 3 ->
                random.nextBoolean()
                    ? new Misere(new Gravity(core))
                    : new Gravity(new Misere(core));
            default -> core;
          };
      int left = most - random.nextInt(3);
      Optional<Board> board =
          kind >= FIRST_RENJU
              ? crowdedWithBlack(empty, rules, left, random)
              : fill(empty, rules, left, random);
      Mark turn = random.nextBoolean() ? Mark.X : Mark.O;
      if (board.isPresent() && !new PlainMinimax(rules).moves(board.get(), turn).isEmpty()) {
        return new Endgame(rules, board.get(), turn);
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
      Cell cell = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
      Board next =
          board.place(
              RuleDescriptor.of(rules).gravity() ? Gravity.drop(board, cell.col()) : cell, mark);
      boolean calm = tries > 300 || completions(next, rules, mark).isEmpty();
      board = rules.winner(next).isEmpty() && calm ? next : board;
    }
    return Optional.of(board);
  }

  /** Fouls need many black stones, and White's threats a row of its own. */
  private static Optional<Board> crowdedWithBlack(
      Board empty, WinStrategy rules, int cellsLeft, Random random) {
    Board board = empty;
    int whiteRow = random.nextInt(empty.rows());
    for (int tries = 0; tries < 400 && board.emptyCells().size() > cellsLeft; tries++) {
      Cell cell = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
      cell = RuleDescriptor.of(rules).gravity() ? Gravity.drop(board, cell.col()) : cell;
      Mark mark = cell.row() == whiteRow || random.nextInt(5) == 0 ? Mark.O : Mark.X;
      Board next = board.place(cell, mark);
      board =
          rules.winner(next).isEmpty() && completions(next, rules, mark).isEmpty() ? next : board;
    }
    return Optional.of(board).filter(filled -> filled.emptyCells().size() <= cellsLeft);
  }

  /** A mark may not follow one of its own in a row, so a player is often left with no move. */
  private static WinStrategy keepingApart(WinStrategy line) {
    return new WinStrategy() {
      @Override
      public Optional<Mark> winner(Board board) {
        return line.winner(board);
      }

      @Override
      public boolean allows(Board board, Cell cell, Mark mark) {
        return cell.col() == 0
            || !board.markAt(new Cell(cell.row(), cell.col() - 1)).equals(Optional.of(mark));
      }
    };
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
      case 5, 6 -> keepingApart(line);
      case 8, 9, 10 -> new Renju();
      // No symmetry, and a move can hand the other side the win: a line wins for the corner's
      // owner.
      default -> any -> line.winner(any).map(mark -> any.markAt(corner).orElse(mark));
    };
  }
}
