package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProvingSearchTest {
  private static final WinStrategy VANISHING = new Vanishing(3, new ThreeInARow());

  /** Whoever plays in a corner moves again, and the cell played last may not be played beside. */
  private static final Variant CORNERS =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(3).winner(board);
        }

        @Override
        public boolean allows(InProgress state, Cell cell) {
          return Variant.super.allows(state, cell)
              && !state.lastMove().equals(Optional.of(new Cell(cell.row(), cell.col() - 1)));
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          boolean corner = cell.row() % 2 == 0 && cell.col() % 3 == 0;
          return corner ? state.turn() : state.turn().opponent();
        }
      };

  static Stream<WinStrategy> rules() {
    return Stream.of(
        new KInARow(3)::winner,
        new Misere(new KInARow(3)),
        new Gravity(new ExactlyKInARow(3)),
        new KInARow(3),
        CORNERS,
        OwnVariants.LATE_MARKS,
        new Misere(CORNERS));
  }

  /** The exact score, by trying everything. */
  private static int scoreOf(InProgress state) {
    return state.legalMoves().stream().mapToInt(cell -> scoreOf(state, cell)).max().orElseThrow();
  }

  private static int scoreOf(InProgress state, Cell cell) {
    GameState next = state.play(cell);
    if (next instanceof InProgress on) {
      return Scores.shifted(on.turn() == state.turn() ? scoreOf(on) : -scoreOf(on), -1);
    }
    return next instanceof Won won ? Scores.winAt(1) * (won.winner() == state.turn() ? 1 : -1) : 0;
  }

  /** Whether a side wins after a move, with so many turns left to take. */
  private static boolean wins(InProgress state, Cell cell, Mark side, int turns) {
    GameState next = state.play(cell);
    if (!(next instanceof InProgress on)) {
      return next instanceof Won won && won.winner() == side;
    }
    int left = turns - (state.turn() == side && on.movesInTurn() == 0 ? 1 : 0);
    Stream<Cell> moves = on.legalMoves().stream();
    return on.turn() == side
        ? left > 0 && moves.anyMatch(move -> wins(on, move, side, left))
        : moves.allMatch(move -> wins(on, move, side, left));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void solvingAndDeepeningAgreeWithTryingEverything(WinStrategy rules) {
    SplitMix random = new SplitMix(1);
    GeneralLoop solver = Loops.loop(Loops.state(rules, new Board(3, 4), Mark.X), true);
    int checked = 0;
    for (int game = 0; game < 8; game++) {
      GameState next = Loops.state(rules, new Board(3, 4), Mark.X);
      while (next instanceof InProgress state) {
        if (state.moves().size() >= 5) {
          assertAllAgree(state, solver);
          checked++;
        }
        next = state.play(state.legalMoves().get(random.nextInt(state.legalMoves().size())));
      }
    }
    assertThat(checked).isGreaterThan(8);
  }

  private static void assertAllAgree(InProgress state, GeneralLoop solver) {
    int score = scoreOf(state);
    assertThat(solver.solve(state, -1, 1, Loops.ample()))
        .extracting(Integer::signum)
        .isEqualTo(Integer.signum(score));
    assertThat(solver.solve(state, -Scores.INFINITE, Scores.INFINITE, Loops.ample()))
        .isEqualTo(score);
    assertThat(scoreOf(state, new Solver(state.rules(), Endgames.AMPLE).bestPlay(state).move()))
        .isEqualTo(score);
    if (score != Scores.DRAW) {
      assertThat(scoreOf(state, solver.moveThatReaches(state, score, Loops.ample())))
          .isEqualTo(score);
    }
    assertThat(new Solver(state.rules(), Endgames.AMPLE).winsWithin(state, 2))
        .isEqualTo(
            state.legalMoves().stream()
                .filter(cell -> wins(state, cell, state.turn(), 2))
                .toList());
    RootMoves moves = Loops.searched(state, 1_000_000);
    assertThat(moves.isSettled()).as("%s", state).isTrue();
    assertThat(scoreOf(state, moves.first().cell())).as("%s", state).isEqualTo(score);
    for (RootMove move : moves) {
      assertThat(scoreOf(state, move.cell())).isBetween(move.atLeast(), move.atMost());
    }
  }

  @Test
  void oneBoardThatTwoOrdersOfMovesReachIsSolvedForEach() {
    Game early = new Game(new Board(3, 4), OwnVariants.LATE_MARKS);
    Game late = new Game(new Board(3, 4), OwnVariants.LATE_MARKS);
    List<Cell> moves =
        List.of(
            new Cell(0, 0),
            new Cell(2, 0),
            new Cell(0, 1),
            new Cell(1, 3),
            new Cell(2, 2),
            new Cell(1, 0));
    moves.forEach(early::play);
    Stream.of(4, 1, 2, 3, 0, 5).map(moves::get).forEach(late::play);
    assertThat(late.board()).isEqualTo(early.board());

    GeneralLoop solver = Loops.loop((InProgress) late.state(), true);
    assertThat(solver.solve((InProgress) late.state(), 0, Scores.INFINITE, Loops.ample()))
        .isEqualTo(Scores.winAt(1));
    assertThat(scoreOf((InProgress) early.state())).isNotEqualTo(Scores.winAt(1));
    assertAllAgree((InProgress) early.state(), solver);
  }

  @Test
  void itFindsTheFastestWinThoughItsDepthsSkip() {
    Board board = Board.parse("...../..XO./.OOXX");
    InProgress state = Loops.state(new Gravity(new ExactlyKInARow(3)), board, Mark.X);
    assertThat(Loops.loop(state, true).solve(state, 0, Scores.INFINITE, Loops.ample()))
        .isEqualTo(Scores.winAt(7));
  }

  @Test
  void xWinsAtVanishingMarksInThirteenMovesFromAnEdge() {
    InProgress start = Loops.state(VANISHING, new Board(3), Mark.X);
    GeneralLoop loop = Loops.loop(start, true);
    Meter meter = Loops.ample();
    assertThat(loop.solve(start, 0, Scores.INFINITE, meter)).isEqualTo(Scores.winAt(13));
    Cell move = loop.moveThatReaches(start, Scores.winAt(13), meter);
    assertThat((move.row() + move.col()) % 2).isOne();
  }
}
