package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.MovingMarks;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleStudyTest {
  private static final WinStrategy SQUARE =
      board ->
          Stream.of(Mark.values())
              .filter(
                  mark ->
                      board.cellsOf(mark).stream()
                          .anyMatch(cell -> board.cellsOf(mark).containsAll(square(cell))))
              .findFirst();

  private static Meter ample() {
    return new Meter(Budget.ofSteps(Long.MAX_VALUE));
  }

  private static GameKnowledge study(WinStrategy rules, Board board) {
    InProgress start = (InProgress) new Game(board, rules, Mark.X).state();
    RuleStudy study = new RuleStudy(RuleDescriptor.of(rules), start, Patch.around(board));
    assertThat(study.advance(ample())).isTrue();
    return study.knowledge();
  }

  @Test
  void aFewGamesShowWhatKindOfGameItIs() {
    assertThat(study(new Connect6(), new Board(12)))
        .matches(known -> known.fillsSets() && known.turnLength() == 2);
    assertThat(study(new Pente(), new Board(12))).matches(k -> k.hasSets() && !k.fillsSets());
    assertThat(study(OwnGames.HEX, new Board(7))).matches(k -> k.connects() && !k.hasSets());
    assertThat(study(new OwnGames.CaptureGo(new Board(5)), new Board(5)))
        .matches(known -> !known.connects() && !known.hasSets() && known.colorless().isEmpty());
    // The nine boxes count by their color, and the other 40 cells do not.
    assertThat(study(new OwnGames.Boxes(3), new Board(7)).colorless().cardinality()).isEqualTo(40);
  }

  @Test
  void countsFollowMarksThatComeAndGo() {
    GameKnowledge known = study(new Pente(), new Board(6));
    SetCounts followed = new SetCounts(known);
    Random random = new Random(1);
    Board board = new Board(6);
    for (int i = 0; i < 200; i++) {
      Cell cell = new Cell(random.nextInt(6), random.nextInt(6));
      int owner = random.nextInt(4);
      board = owner < 2 ? board.with(cell, MeteredRules.markOf(owner)) : board.without(cell);
      followed.of(board);
      if (i % 5 == 0) {
        SetCounts fresh = new SetCounts(known);
        followed.weigh(board);
        fresh.weigh(board);
        assertThat(followed.estimate(0, 0)).isEqualTo(fresh.estimate(0, 0));
        assertThat(followed.urgency(1, i % 36)).isEqualTo(fresh.urgency(1, i % 36));
        assertThat(followed.lacking(0, 2).toArray())
            .containsExactlyInAnyOrder(fresh.lacking(0, 2).toArray());
      }
    }
  }

  private static List<Cell> square(Cell corner) {
    int row = corner.row();
    int col = corner.col();
    return List.of(new Cell(row, col + 1), new Cell(row + 1, col), new Cell(row + 1, col + 1));
  }

  @ParameterizedTest
  @CsvSource({"15, 15, 5, 572", "6, 7, 4, 69", "3, 3, 3, 8", "2, 9, 3, 14"})
  void findsEveryLineBehindALambda(int rows, int cols, int k, int lines) {
    WinningSets sets = study(new KInARow(k)::winner, new Board(rows, cols)).sets();
    for (int side = 0; side < 2; side++) {
      assertThat(sets.of(side)).hasSize(lines).allMatch(set -> set.length == k);
    }
  }

  @Test
  void findsOtherShapesAndThoseOfOneSideAlone() {
    WinStrategy rules =
        board -> SQUARE.winner(board).or(() -> board.markAt(new Cell(0, 0)).filter(Mark.O::equals));
    WinningSets sets = study(rules, new Board(5)).sets();
    assertThat(sets.of(0)).hasSize(16);
    assertThat(sets.of(1)).contains(new int[] {0});
  }

  @Test
  void onAHugeBoardTheTuplesOfTheSetsLieWhereTheSetsDo() {
    Board board = new Board(40, 30);
    WinStrategy rules = new KInARow(7)::winner;
    InProgress start = (InProgress) new Game(board, rules).state();
    RuleStudy study = new RuleStudy(RuleDescriptor.of(rules), start, Patch.around(board));
    assertThat(study.layout(ample()).tuples.get(0))
        .filteredOn(tuple -> tuple.cells().length == 7)
        .isNotEmpty()
        .allSatisfy(
            tuple -> {
              Board filled = board;
              for (int cell : tuple.cells()) {
                filled = filled.place(new Cell(cell / 30, cell % 30), Mark.X);
              }
              assertThat(rules.winner(filled)).contains(Mark.X);
            });
  }

  @Test
  void aGameWithManyShapesOfOneSizeIsLeftToPatterns() {
    assertThat(study(new Ultimate(), new Board(9))).matches(k -> !k.hasSets() && !k.connects());
  }

  /** On a board with one mark that side has won, which says nothing about how to play. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSingleMarkIsNoWinningSetWhereCapturesWin(int fewest) {
    MovingMarks capturing =
        new MovingMarks() {
          @Override
          public List<Cell> targets(Board board, Cell from, Mark mark) {
            return board.neighbors(from, Adjacency.AROUND).stream()
                .filter(cell -> !board.holds(cell, mark))
                .toList();
          }

          @Override
          public Optional<Mark> winner(Board board) {
            return Stream.of(Mark.values())
                .filter(mark -> board.count(mark) > 0 && board.count(mark.opponent()) < fewest)
                .findFirst();
          }
        };
    assertThat(study(capturing, Board.parse("XXXX/..../OOOO")).hasSets()).isFalse();
  }

  @Test
  void findsTheLinesThatLose() {
    WinningSets sets = study(new Misere(new KInARow(3))::winner, new Board(5)).sets();
    assertThat(sets.areLosing()).isTrue();
    assertThat(sets.of(0)).hasSize(48);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void findsTheLinesOfARuleThatRefusesOddCounts(boolean asserting) {
    AtomicInteger refusals = new AtomicInteger();
    WinStrategy strict =
        board -> {
          int lead = board.cellsOf(Mark.X).size() - board.cellsOf(Mark.O).size();
          if (lead < 0 || lead > 1) {
            refusals.incrementAndGet();
            if (asserting) {
              throw new AssertionError("The counts do not fit");
            }
            throw new IllegalArgumentException("The counts do not fit");
          }
          return new KInARow(4).winner(board);
        };
    WinningSets sets = study(strict, new Board(7)).sets();
    assertThat(sets.of(0)).hasSize(88);
    assertThat(sets.of(1)).hasSize(88);

    refusals.set(0);
    Board openThree = Board.parse("O.....O/......./......./..XX.../......./......./.......");
    assertThat(new Minimax(strict, Budget.ofSteps(20_000)).choose(openThree, Mark.X))
        .isIn(new Cell(3, 1), new Cell(3, 4));
    assertThat(refusals).hasValue(1);
  }

  @Test
  void whatWasLearnedBeforeChangesNoAnswerInSteps() {
    Board board = Gomoku.board("h8 h9 i9 g7");
    for (int steps : List.of(3_000, 8_000, 14_000, 30_000)) {
      Minimax bot = new Minimax(Gomoku.RULES::winner, Budget.ofSteps(steps));
      Analysis first = bot.analyze(board, Mark.X);
      bot.choose(new Board(15), Mark.O);
      assertThat(bot.analyze(board, Mark.X)).isEqualTo(first);
    }
  }

  @Test
  void threadsThatShareABotInStepsGetTheAnswerOfOneAlone() {
    Game game = new Game(new OwnGames.Reversi(6));
    Budget budget = Budget.ofSteps(100_000);
    Minimax shared = new Minimax(game.rules(), budget);
    List<CompletableFuture<Analysis>> answers =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> shared.analyze(game.state()), task -> new Thread(task).start()))
            .limit(3)
            .toList();
    assertThat(answers.stream().map(CompletableFuture::join))
        .containsOnly(new Minimax(game.rules(), budget).analyze(game.state()));
  }

  @Test
  @Tag("slow")
  void behindALambdaItBeatsTheBuiltInMedium() {
    MoveStrategy blind = Level.withSkill(15, Gomoku.RULES::winner, 1);
    MoveStrategy medium = Level.MEDIUM.bot(Gomoku.RULES, 1);
    assertThat(
            Gomoku.EVEN_OPENINGS.stream()
                .limit(3)
                .mapToInt(
                    opening -> Gomoku.winsOfTwo(Gomoku.board(opening), Gomoku.RULES, blind, medium))
                .sum())
        .isGreaterThanOrEqualTo(5);
  }

  @Test
  void withoutShapesRandomGamesFindTheWay() {
    // Whoever holds more of the last row when the board is full wins.
    WinStrategy majority =
        board ->
            Stream.of(Mark.values())
                .filter(
                    mark ->
                        board.isFull()
                            && board.cellsOf(mark).stream().filter(cell -> cell.row() == 4).count()
                                > 2)
                .findFirst();
    assertThat(Level.withSkill(16, majority, 1).choose(new Board(5), Mark.X).row()).isEqualTo(4);
  }
}
