package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.variant.Pente;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays Connect6 or Pente without a search. It takes a win on its turn. Else it leaves the other
 * side as few ways to win on the next as it can. Among such moves it plays the cell whose open
 * windows, its own and the other's, count for most, together with the pairs that the move takes,
 * threatens, saves and exposes.
 */
final class WindowScorer implements Contestant {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  /** What an open window adds to its cells, by the marks that it lacks: to fill it, or to block. */
  private static final int[] TO_FILL = {0, 100_000, 1_000, 120, 16, 3, 1};

  private static final int[] TO_BLOCK = {0, 10_000, 900, 90, 10, 2, 0};

  /** A pair counts for more with each that its taker already has. */
  private static final int[] PAIR = {700, 800, 1_000, 1_500, 5_000};

  private static final long PER_WAY_TO_LOSE = 10_000_000;

  private final boolean pente;
  private final int length;
  private final SplittableRandom random;

  WindowScorer(WinStrategy rules, long seed) {
    pente = rules instanceof Pente;
    length = pente ? 5 : 6;
    random = new SplittableRandom(seed);
  }

  @Override
  public Cell move(Game game) {
    InProgress state = (InProgress) game.state();
    List<Cell> moves = state.legalMoves();
    Cell best = moves.get(0);
    double most = Double.NEGATIVE_INFINITY;
    List<List<Cell>> threats = gaps(state.board(), state.turn().opponent(), pente ? 1 : 2);
    List<Cell> dangers = threats.stream().flatMap(List::stream).distinct().toList();
    for (Cell cell : moves) {
      GameState next = state.play(cell);
      if (next instanceof Won) {
        return cell;
      }
      double score = byWindows(state, cell) + random.nextDouble();
      if (next instanceof InProgress after) {
        score +=
            pente
                ? byCaptures(state, cell, after, dangers)
                : byThreats(state, cell, after, threats);
      }
      best = score > most ? cell : best;
      most = Math.max(most, score);
    }
    return best;
  }

  private double byThreats(
      InProgress state, Cell cell, InProgress after, List<List<Cell>> threats) {
    boolean again = after.turn() == state.turn();
    for (List<Cell> window : windowsThrough(state.board(), cell)) {
      if (again && lackOf(after.board(), window, state.turn()) == 1) {
        return Double.MAX_VALUE;
      }
    }
    List<List<Cell>> left = threats.stream().filter(gap -> !gap.contains(cell)).toList();
    boolean oneStopsAll =
        !left.isEmpty()
            && left.get(0).stream()
                .anyMatch(block -> left.stream().allMatch(gap -> gap.contains(block)));
    // With a mark to come, one block may wait; but a move that needs none is better still.
    return -PER_WAY_TO_LOSE * (again && oneStopsAll ? 0.5 : left.size());
  }

  private double byCaptures(InProgress state, Cell cell, InProgress after, List<Cell> dangers) {
    Mark own = state.turn();
    Board board = state.board();
    int mine = PAIR[pairsOf(state, own)];
    int theirs = PAIR[pairsOf(state, own.opponent())];
    double score = 0;
    for (int[] direction : DIRECTIONS) {
      for (int sign = -1; sign <= 1; sign += 2) {
        String ray = ray(board, cell, sign * direction[0], sign * direction[1], own);
        score += ray.matches(".eeo") ? 2 * mine : ray.matches(".ee_") ? mine / 4.0 : 0;
        score += ray.matches(".ooe") ? theirs : ray.matches("(eo_|_oe).") ? -theirs : 0;
      }
    }
    boolean fifthPair = pairsOf(state, own.opponent()) == PAIR.length - 1;
    long waysToLose =
        (fifthPair ? after.legalMoves() : dangers)
            .stream()
                .filter(risk -> after.board().markAt(risk).isEmpty())
                .filter(risk -> after.play(risk) instanceof Won)
                .count();
    return score - PER_WAY_TO_LOSE * waysToLose;
  }

  private static int pairsOf(InProgress state, Mark taker) {
    int placed = (state.moves().size() + (taker == Mark.O ? 1 : 0)) / 2;
    return (placed - state.board().cellsOf(taker.opponent()).size()) / 2;
  }

  /** The cell behind and the three ahead: own, enemy, empty or off the board. */
  private static String ray(Board board, Cell from, int down, int right, Mark own) {
    StringBuilder ray = new StringBuilder();
    for (int distance : new int[] {-1, 1, 2, 3}) {
      Cell cell = new Cell(from.row() + distance * down, from.col() + distance * right);
      ray.append(
          board.contains(cell)
              ? board.markAt(cell).map(mark -> mark == own ? 'o' : 'e').orElse('_')
              : '#');
    }
    return ray.toString();
  }

  private double byWindows(InProgress state, Cell cell) {
    double score = 0;
    for (List<Cell> window : windowsThrough(state.board(), cell)) {
      score += TO_FILL[lackOf(state.board(), window, state.turn())];
      score += TO_BLOCK[lackOf(state.board(), window, state.turn().opponent())];
    }
    return score;
  }

  private List<List<Cell>> windowsThrough(Board board, Cell cell) {
    List<List<Cell>> windows = new ArrayList<>();
    for (int[] step : DIRECTIONS) {
      for (int first = 1 - length; first <= 0; first++) {
        List<Cell> window = new ArrayList<>(length);
        for (int i = first; i < first + length; i++) {
          window.add(new Cell(cell.row() + i * step[0], cell.col() + i * step[1]));
        }
        if (board.contains(window.get(0)) && board.contains(window.get(length - 1))) {
          windows.add(window);
        }
      }
    }
    return windows;
  }

  /** The empty cells of each window that a side could fill with so many marks. */
  private List<List<Cell>> gaps(Board board, Mark owner, int marks) {
    return board.cellsOf(owner).stream()
        .flatMap(cell -> windowsThrough(board, cell).stream())
        .distinct()
        .filter(window -> lackOf(board, window, owner) > 0 && lackOf(board, window, owner) <= marks)
        .map(window -> window.stream().filter(cell -> board.markAt(cell).isEmpty()).toList())
        .toList();
  }

  /** The marks that a side lacks in a window; 0 if the other side has one there. */
  private static int lackOf(Board board, List<Cell> window, Mark owner) {
    int lack = 0;
    for (Cell cell : window) {
      Mark mark = board.markAt(cell).orElse(null);
      if (mark == owner.opponent()) {
        return 0;
      }
      lack += mark == null ? 1 : 0;
    }
    return lack;
  }
}
