package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.Arena;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;

/** A game of {@link SelfPlay} on 15x15, which is one line of a file. X moves first. */
record RecordedGame(Arena arena, List<Move> moves) {
  static final int SIZE = 15;

  /** The share of a position's target that comes from the positions after it. */
  private static final double HINDSIGHT = 0.7;

  /**
   * One move. Cells count row by row.
   *
   * @param best the search's choice; {@link #UNSEARCHED} in the opening and for a forced block
   * @param score the search's, for the mover
   * @param winsByFours whether a chain of fours wins, which needs no evaluation
   */
  record Move(int played, int best, int score, boolean winsByFours) {
    static final int UNSEARCHED = -1;

    static Move unsearched(int played) {
      return new Move(played, UNSEARCHED, 0, false);
    }

    static Move parse(String text) {
      String[] parts = text.split("/");
      return parts.length == 1
          ? unsearched(Integer.parseInt(text))
          : new Move(
              Integer.parseInt(parts[0]),
              Integer.parseInt(parts[1]),
              Integer.parseInt(parts[2]),
              parts.length > 3);
    }

    boolean isSearched() {
      return best != UNSEARCHED;
    }

    @Override
    public String toString() {
      return played + (isSearched() ? "/" + best + "/" + score : "") + (winsByFours ? "/f" : "");
    }
  }

  static RecordedGame parse(String line) {
    String[] words = line.split(" ");
    return new RecordedGame(
        Arena.named(words[0]), Stream.of(words).skip(1).map(Move::parse).toList());
  }

  static LineRule ruleOf(Arena arena) {
    return LineRule.of(RuleDescriptor.of(arena.rules())).orElseThrow();
  }

  /** Under the shapes' evaluation, which is enough to replay a game. */
  static Position blankPosition(Arena arena) {
    Meter meter = new Meter(Budget.ofSteps(Long.MAX_VALUE));
    return new Workspace(ruleOf(arena), arena.board(), Weights.TUNED, meter)
        .setUp(arena.board(), Mark.X, meter);
  }

  static int numberOf(Cell cell) {
    return cell.row() * SIZE + cell.col();
  }

  static int numberOf(Position position, int index) {
    return numberOf(position.grid().cellAt(index));
  }

  static Cell cellOf(int number) {
    return new Cell(number / SIZE, number % SIZE);
  }

  /**
   * Plays the game on a blank position, which it leaves blank. Before each move that needs an
   * evaluation, it hands over that move and the mover's expected points.
   */
  void replay(Position position, ObjDoubleConsumer<Move> visitor) {
    double[] targets = targets();
    for (Move move : moves) {
      if (move.isSearched() && !move.winsByFours()) {
        visitor.accept(move, targets[position.ply()]);
      }
      position.play(position.grid().indexOf(cellOf(move.played())));
    }
    moves.forEach(move -> position.undo());
  }

  /** As TD(lambda) has them; but what follows a slip says nothing of the position before it. */
  private double[] targets() {
    double[] targets = new double[moves.size()];
    double later = Double.NaN;
    for (int i = moves.size() - 1; i >= 0; i--) {
      Move move = moves.get(i);
      later = 1 - later;
      if (move.isSearched()) {
        double now = chanceOf(move.score());
        boolean standsAlone = move.played() != move.best() || Double.isNaN(later);
        later = standsAlone ? now : HINDSIGHT * later + (1 - HINDSIGHT) * now;
      }
      targets[i] = later;
    }
    return targets;
  }

  static double chanceOf(double score) {
    return 1 / (1 + Math.exp(-score / Evaluation.SCORE_SCALE));
  }

  @Override
  public String toString() {
    return moves.stream().map(Move::toString).collect(joining(" ", arena + " ", ""));
  }
}
