package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Evaluator;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.MoveReview;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.Search;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The general loop as users reach it. */
class GeneralLoopTest {
  private static final WinStrategy VANISHING = new Vanishing(3, new ThreeInARow());

  static Stream<Arguments> games() {
    return Stream.of(
        arguments(OwnVariants.ENDLESS, 3),
        arguments(OwnVariants.SOLO, 6),
        arguments(OwnVariants.MOVING, 3),
        arguments(OwnVariants.TURNING, 4),
        arguments(OwnVariants.LATE_MARKS, 4),
        arguments(new Misere(OwnVariants.FOLLOWING), 5),
        arguments(new Connect6(), 7),
        arguments(new Pente(), 6));
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyBotPlaysAndEveryLineOfAReviewCanBePlayed(WinStrategy rules, int side) {
    Minimax engine = new Minimax(rules, Budget.ofSteps(3_000));
    List<MoveStrategy> bots =
        List.of(
            new RandomMove(1),
            Level.EASY.bot(rules, 1),
            Level.MEDIUM.bot(rules, 1),
            Level.HARD.bot(rules, 1),
            engine.forOneGame());
    Game game = new Game(new Board(side), rules);
    List<Mark> players = new ArrayList<>();
    while (!game.isOver() && players.size() < 12) {
      players.add(game.turn());
      game.play(game.turn(), bots.get(players.size() % bots.size()));
    }

    List<MoveReview> reviews = engine.review(game);

    assertThat(reviews).extracting(MoveReview::move).isEqualTo(game.moves());
    assertThat(reviews).extracting(MoveReview::player).isEqualTo(players);
    for (int i = 0; i < reviews.size(); i++) {
      Analysis best = reviews.get(i).best();
      Game line = new Game(new Board(side), rules);
      game.moves().subList(0, i).forEach(line::play);
      best.line().forEach(line::play);
      if (best.proved() && best.score() != 0.5) {
        Mark player = players.get(i);
        assertThat(line.winner()).contains(best.score() == 1 ? player : player.opponent());
      }
    }
  }

  @Test
  void aGameThatNeverEndsGetsAnEvenEstimateAndNoProof() {
    Game game = new Game(new Board(2), OwnVariants.ENDLESS);
    Budget budget = Budget.ofSteps(30_000);

    assertThat(new Minimax(game.rules(), budget).search(game.state()).best(4).run())
        .hasSize(4)
        .allMatch(analysis -> analysis.score() == 0.5 && !analysis.proved());
    assertThatThrownBy(() -> new Solver(game.rules(), budget).outcome(game.state()))
        .isInstanceOf(BudgetExceeded.class);
  }

  @Test
  void theSolverCountsTheMovesOfOneLongTurn() {
    Game game = new Game(new Board(2, 4), OwnVariants.SOLO);
    Solver solver = new Solver(game.rules(), Budget.ofSteps(100_000));

    assertThat(solver.outcome(game.state())).isEqualTo(Outcome.WIN);
    assertThat(solver.bestPlays(game.state())).hasSize(8).allMatch(play -> play.line().size() == 4);
  }

  @Test
  void asXMinimaxWinsEveryGameOfVanishingMarks() {
    Minimax engine = new Minimax(VANISHING, Budget.ofSteps(60_000));
    for (MoveStrategy other : List.of(new RandomMove(1), Level.HARD.bot(VANISHING, 1), engine)) {
      Game game = new Game(VANISHING);
      MoveStrategy x = engine.forOneGame();
      while (!game.isOver() && game.moves().size() < 13) {
        game.play(game.turn(), game.turn() == Mark.X ? x : other);
      }
      assertThat(game.winner()).contains(Mark.X);
    }
  }

  /** With no sets and too few steps to fit patterns, a search has only random games to go by. */
  @Test
  void hardBeatsMediumInAGameWithoutSets() {
    WinStrategy reversi = new OwnGames.Reversi(6);
    MoveStrategy hard = Level.HARD.bot(reversi, 1);
    MoveStrategy medium = Level.MEDIUM.bot(reversi, 2);
    int wins = 0;
    for (int round = 0; round < 20; round++) {
      Game game = new Game(reversi);
      Mark side = Mark.values()[round % 2];
      while (!game.isOver()) {
        game.play(game.turn(), game.turn() == side ? hard : medium);
      }
      wins += game.winner().equals(Optional.of(side)) ? 1 : 0;
    }
    assertThat(wins).isGreaterThanOrEqualTo(15);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBotForOneGameDoesNotProveAgainWhatItHasProved(boolean variant) {
    AtomicInteger questions = new AtomicInteger();
    WinStrategy counted =
        board -> {
          questions.incrementAndGet();
          return new Misere(new KInARow(3)).winner(board);
        };
    Game game = new Game(new Board(3), variant ? (Variant) counted::winner : counted);
    MoveStrategy bot = new Minimax(game.rules(), Budget.ofSteps(1_000_000)).forOneGame();

    assertThat(bot.choose((InProgress) game.state())).isEqualTo(new Cell(1, 1));
    int first = questions.getAndSet(0);
    assertThat(bot.choose((InProgress) game.state())).isEqualTo(new Cell(1, 1));
    assertThat(questions.get()).isLessThan(first / 5);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 500, 3_000, 10_000, 30_000})
  void aStoppedSearchAsksTheRulesLittleMore(int stopAt) {
    AtomicInteger questions = new AtomicInteger();
    AtomicReference<Search> search = new AtomicReference<>();
    Variant rules =
        board -> {
          if (questions.incrementAndGet() == stopAt) {
            search.get().stop();
          }
          return new KInARow(5).winner(board);
        };
    Game game = new Game(new Board(11), rules);
    search.set(new Minimax(rules, Budget.ofSteps(Long.MAX_VALUE)).search(game.state()));

    assertThat(search.get().run().get(0).move()).isIn(game.legalMoves());
    assertThat(questions.get()).isBetween(stopAt, stopAt + 20);
  }

  @Test
  void aTimeBudgetStopsTheQuestionsToASlowRule() {
    AtomicInteger questions = new AtomicInteger();
    WinStrategy slow =
        new WinStrategy() {
          @Override
          public Optional<Mark> winner(Board board) {
            return new KInARow(5).winner(board);
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            questions.incrementAndGet();
            long end = System.nanoTime() + 5_000_000;
            while (System.nanoTime() < end) {
              LockSupport.parkNanos(1_000_000);
            }
            return true;
          }
        };
    InProgress state = Loops.state(slow, new Board(15), Mark.X);
    questions.set(0);
    new Minimax(slow, Budget.of(Duration.ofMillis(50))).choose(state);
    // Ten fit the budget, however fast the machine is. A pass over the board would take 225.
    assertThat(questions).hasValueLessThan(20);
  }

  @Test
  void onAHugeBoardItLooksAroundThePlayThoughThatIsFarFromTheMiddle() {
    Game game = new Game(new Board(128), new KInARow(5));
    game.play(new Cell(5, 5));
    game.play(new Cell(6, 6));
    Cell liked = new Cell(4, 8);
    Evaluator likesIt =
        state -> state.board().markAt(liked).map(mark -> mark == state.turn() ? 1 : -1).orElse(0);
    Minimax bot = new Minimax(game.rules(), Budget.ofSteps(100_000)).with(likesIt);
    assertThat(bot.analyze(game.state()).move()).isEqualTo(liked);
  }
}
