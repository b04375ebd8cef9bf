package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(tries = 50, maxDiscardRatio = 50)
class ThreatSearchTest {
  private static final List<WinStrategy> RULES =
      List.of(new KInARow(4), Gomoku.RULES, new ExactlyKInARow(5), new Renju(), new Renju());

  /** A position with the searches on it, which have a table each. */
  private record Trial(Board board, Position position, ThreatSearch threats, FullSearch full) {
    static Trial of(WinStrategy rules, Board board, Mark turn) {
      Workspace own = Positions.workspace(rules, board);
      Position position = own.setUp(board, turn, Positions.ample());
      return new Trial(
          board,
          position,
          new ThreatSearch(position, own, Positions.ample()),
          new FullSearch(position, Positions.workspace(rules, board), Positions.ample()));
    }

    /** Random marks, but none after which either side would win without a search. */
    static Trial random(long seed) {
      Random random = new Random(seed);
      WinStrategy rules = RULES.get(random.nextInt(RULES.size()));
      Board board = new Board(7);
      Workspace workspace = Positions.workspace(rules, board);
      for (int tries = 0; tries < 30; tries++) {
        Cell cell = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
        Board next = board.place(cell, random.nextBoolean() ? Mark.X : Mark.O);
        board = isCalm(workspace, next, Mark.X) && isCalm(workspace, next, Mark.O) ? next : board;
      }
      return of(rules, board, random.nextBoolean() ? Mark.X : Mark.O);
    }

    private static boolean isCalm(Workspace workspace, Board board, Mark turn) {
      return Tactics.verdict(workspace.setUp(board, turn, Positions.ample())) == Tactics.UNDECIDED;
    }

    boolean reaches(int score) {
      return full.outcome(score - 1, score) >= score;
    }

    boolean losesTo(int cell, int win) {
      position.play(cell);
      boolean lost = reaches(win);
      position.undo();
      return lost;
    }
  }

  @Seeded
  void agreesWithTheFullSearchOnWinsInNinePlies(@ForAll long seed) {
    Trial trial = Trial.random(seed);

    int score = trial.threats.resume(new Meter(Budget.ofSteps(20_000)));

    int claim = score == VcfSearch.NO_WIN ? Scores.winAt(9) : score;
    Assume.that(claim >= Scores.winAt(11));
    assertThat(trial.reaches(claim))
        .as("%s for side %d on%n%s", trial.position.rule(), trial.position.side(), trial.board)
        .isEqualTo(score != VcfSearch.NO_WIN);
  }

  @Seeded
  void everyMoveOutsideTheZoneLosesAsFastAsThePass(@ForAll long seed) {
    Trial trial = Trial.random(seed);
    Optional<RelevanceZone> zone = trial.threats.zoneOfPass(4, new Meter(Budget.ofSteps(2_000)));
    Assume.that(zone.isPresent() && zone.get().win >= Scores.winAt(10));

    assertThat(trial.board.emptyCells().stream().map(trial.position.grid()::indexOf))
        .as("%s for side %d on%n%s", trial.position.rule(), trial.position.side(), trial.board)
        .allMatch(
            cell ->
                zone.get().cells.get(cell)
                    || !trial.position.allows(cell, trial.position.side())
                    || trial.losesTo(cell, zone.get().win));
  }

  @ParameterizedTest
  @CsvSource({"4, h8", "5, h8 a1 i8 a15 i9", "5, h8 g8 i9 a15 h10 o1 j8"})
  void aZoneLeavesOutMostOfAnOpenBoard(int k, String moves) {
    Trial trial = Trial.of(new KInARow(k), Gomoku.board(moves), Mark.O);

    RelevanceZone zone = trial.threats.zoneOfPass(8, Positions.ample()).orElseThrow();

    assertThat(zone.cells.cardinality()).isLessThan(60);
  }

  @Test
  void thereIsNoZoneWhereAPassDoesNotLose() {
    Trial trial = Trial.of(Gomoku.RULES, Gomoku.board("h8"), Mark.O);

    assertThat(trial.threats.zoneOfPass(4, Positions.ample())).isEmpty();
  }

  @Test
  void minimaxProvesAWinThatBeginsWithAFourThatBuildsNothing() {
    Board board = Gomoku.board("i11 f11 f10 g11 f9 h11 h9 j11 j9 g8 h8");

    Analysis best = new Minimax(new Renju(), Budget.ofSteps(10_000)).analyze(board, Mark.O);

    assertThat(best.move()).isEqualTo(Gomoku.cell("d11"));
    Position position = Trial.of(new Renju(), board, Mark.O).position;
    assertThat(position.threat(position.grid().indexOf(best.move()), Position.O))
        .isEqualTo(Threats.FOUR);
    assertThat(best.proved()).isTrue();
    assertThat(best.score()).isEqualTo(1);
    assertThat(best.line()).hasSize(7);
  }
}
