package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A board in play, with no floating mark. */
record Puzzle(int k, Board board, Mark turn) {
  /** Connect Four after the columns, which count from 1. */
  static Puzzle connectFour(String columns) {
    Puzzle puzzle = new Puzzle(4, new Board(6, 7), Mark.X);
    for (char column : columns.toCharArray()) {
      puzzle = puzzle.after(Gravity.drop(puzzle.board, column - '1'));
    }
    return puzzle;
  }

  /** On a board of any shape that the solver takes, with few enough moves left for the twin. */
  static Puzzle small(long seed) {
    Random random = new Random(seed);
    int rows = 1 + random.nextInt(random.nextInt(8) == 0 ? 63 : 8);
    int mostCols = Long.SIZE / (rows + 1);
    int cols = random.nextBoolean() ? mostCols : 1 + random.nextInt(mostCols);
    int k = random.nextBoolean() ? 4 : 1 + random.nextInt(6);
    int empties = 1 + random.nextInt(cols < 4 ? 14 : cols < 9 ? 10 : 7);
    Puzzle puzzle = filled(k, rows, cols, empties, random);
    return puzzle.k <= Math.max(rows, cols) ? puzzle : small(random.nextLong());
  }

  /**
   * Drops marks at random until so many cells are left, or until each would win. The sides mostly
   * take turns, and mostly leave no win in one, which would make the puzzle dull.
   */
  static Puzzle filled(int k, int rows, int cols, int empties, Random random) {
    SlowGravity rules = new SlowGravity(k);
    Puzzle puzzle = new Puzzle(k, new Board(rows, cols), Mark.X);
    for (int stuck = 0; puzzle.board.emptyCells().size() > empties && stuck < 2; ) {
      Puzzle now = puzzle;
      List<Cell> moves = new ArrayList<>(now.moves());
      Collections.shuffle(moves, random);
      moves.removeIf(move -> rules.wins(now.board, now.turn, move));
      if (moves.isEmpty() || random.nextInt(20) == 0) {
        stuck += moves.isEmpty() ? 1 : 0;
        puzzle = new Puzzle(k, now.board, now.turn.opponent());
      } else {
        stuck = 0;
        Cell block =
            moves.stream()
                .filter(move -> rules.wins(now.board, now.turn.opponent(), move))
                .findFirst()
                .orElse(moves.get(0));
        puzzle = now.after(block);
      }
    }
    boolean dull = k > 1 && puzzle.board.emptyCells().size() > empties;
    return dull ? filled(k + 1, rows, cols, empties, random) : puzzle;
  }

  Puzzle after(Cell move) {
    return new Puzzle(k, board.place(move, turn), turn.opponent());
  }

  List<Cell> moves() {
    return SlowGravity.moves(board);
  }

  WinStrategy rules() {
    return new Gravity(new KInARow(k));
  }

  InProgress state() {
    return (InProgress) new Game(board, rules(), turn).state();
  }

  Analysis analyze(long steps) {
    return new Minimax(rules(), Budget.ofSteps(steps)).analyze(board, turn);
  }
}
