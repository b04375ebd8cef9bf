package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Pente;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  private static final WinStrategy REVERSI = new OwnGames.Reversi(6);
  private static final GameState START = new Game(REVERSI).state();
  private static final TrainedEvaluator TRAINED =
      TrainedEvaluator.train(START, Budget.ofSteps(600_000), 1);

  private static Evaluator wanting(Cell cell, double scale) {
    return state ->
        state.board().markAt(cell).map(mark -> mark == state.turn() ? scale : -scale).orElse(0.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-12, 1, 1e9, Double.POSITIVE_INFINITY})
  void anEvaluatorOfAnyScaleSteersEvenTheBuiltInRules(double scale) {
    Cell corner = new Cell(0, 6);
    for (WinStrategy rules : List.of(new KInARow(5), new Pente(), OwnGames.HEX)) {
      Minimax bot = new Minimax(rules, Budget.ofSteps(5_000)).with(wanting(corner, scale));
      assertThat(bot.choose((InProgress) new Game(new Board(7), rules).state())).isEqualTo(corner);
    }
  }

  @Test
  void anAnalysisShowsTheLogisticAndProvesNothingByIt() {
    Minimax bot = new Minimax(REVERSI, Budget.ofSteps(5_000));
    Analysis analysis = bot.with(state -> state.turn() == Mark.X ? 2 : -2).analyze(START);
    assertThat(analysis.score()).isCloseTo(1 / (1 + Math.exp(-2)), within(0.002));
    assertThat(bot.with(state -> state.turn() == Mark.X ? 1e30 : -1e30).analyze(START).proved())
        .isFalse();
    assertThatIllegalStateException()
        .isThrownBy(() -> bot.with(state -> Double.NaN).analyze(START))
        .withMessageContaining("NaN");
  }

  /** Many evaluations favor whoever has just moved, which must not favor lines of one length. */
  @Test
  void aBonusForHavingTheMoveChangesNoChoice() {
    Minimax bot = new Minimax(OwnGames.HEX, Budget.ofSteps(20_000));
    Game game = new Game(new Board(7), OwnGames.HEX);
    Cell corner = new Cell(0, 6);
    for (int bonus : new int[] {-50, 50}) {
      Evaluator biased = state -> wanting(corner, 1).evaluate(state) + bonus;
      Analysis analysis = bot.with(biased).analyze(game.state());
      assertThat(analysis.move()).isEqualTo(corner);
      assertThat(analysis.score()).isCloseTo(bonus > 0 ? 1 : 0, within(0.01));
    }
  }

  @Test
  void aWinInOneOutweighsAnyEvaluation() {
    Minimax bot = new Minimax(new ThreeInARow()).with(wanting(new Cell(2, 2), 1e300));
    assertThat(bot.choose(Board.parse("XX./OO./..."), Mark.X)).isEqualTo(new Cell(0, 2));
  }

  @Test
  void aTrainedBotBeatsOneThatCountsMarks() {
    Minimax plain = new Minimax(REVERSI, Budget.ofSteps(1_500));
    MoveStrategy greedy =
        plain.with(s -> s.board().count(s.turn()) - s.board().count(s.turn().opponent()));
    MoveStrategy trained = plain.with(TRAINED);
    int wins = 0;
    for (int seed = 0; seed < 10; seed++) {
      Game game = new Game(REVERSI);
      Mark side = Mark.values()[seed % 2];
      MoveStrategy random = new RandomMove(seed / 2);
      while (!game.isOver()) {
        Mark turn = game.turn();
        game.play(turn, game.moves().size() < 3 ? random : turn == side ? trained : greedy);
      }
      wins += game.winner().equals(Optional.of(side)) ? 1 : 0;
    }
    assertThat(wins).isGreaterThanOrEqualTo(8);
  }

  @Test
  void stepsRepeatFromASeedAndMoreTrainingLeavesTheFirstAlone() {
    Budget budget = Budget.ofSteps(40_000);
    TrainedEvaluator first = TrainedEvaluator.train(START, budget, 7);
    byte[] bytes = first.toBytes();
    assertThat(first).isNotEqualTo(TrainedEvaluator.train(START, budget, 8));
    assertThat(first.trainMore(budget).games()).isGreaterThan(first.games());
    assertThat(first.trainMore(budget)).isEqualTo(first.trainMore(budget));
    assertThat(TrainedEvaluator.train(START, budget, 7).toBytes()).isEqualTo(bytes);
    assertThat(TrainedEvaluator.train(START, Budget.ofSteps(1), 7).trainMore(budget).games())
        .isPositive();
  }

  @Seeded
  void storedBytesJudgeAlike(@ForAll long seed) {
    if (Games.playedAtRandom(new Game(REVERSI), seed).state() instanceof InProgress state) {
      assertThat(Stored.COPY.evaluate(state)).isEqualTo(TRAINED.evaluate(state));
    }
  }

  private static final class Stored {
    static final TrainedEvaluator COPY = TrainedEvaluator.fromBytes(TRAINED.toBytes(), START);
  }

  @Test
  void aStoredEvaluatorTrainsOn() {
    assertThat(Stored.COPY).isEqualTo(TRAINED);
    assertThat(Stored.COPY.trainMore(Budget.ofSteps(40_000)).games())
        .isGreaterThan(TRAINED.games());
  }

  @Test
  void bytesThatAreDamagedOrForAnotherGameAreRefused() {
    byte[] bytes = TRAINED.toBytes();
    byte[] flipped = bytes.clone();
    flipped[bytes.length / 2] ^= 1;
    byte[] later = bytes.clone();
    later[7] = 2;
    assertRefused(flipped, START, "damaged");
    assertRefused(Arrays.copyOf(bytes, bytes.length - 1), START, "cut short");
    assertRefused(new byte[0], START, "no evaluator");
    assertRefused(new byte[33 << 20], START, "limit");
    assertRefused(later, START, "version 2");
    assertRefused(bytes, new Game(new OwnGames.Reversi(8)).state(), "6x6, not 8x8");
    assertRefused(bytes, new Game(new Misere(REVERSI)).state(), "another game");
    assertRefused(bytes, new Game(new Board(6), new KInARow(4)).state(), "another game");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Minimax(new ThreeInARow()).with(TRAINED).choose(new Board(3), Mark.X))
        .withMessageContaining("6x6, not 3x3");
  }

  private static void assertRefused(byte[] bytes, GameState start, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TrainedEvaluator.fromBytes(bytes, start))
        .withMessageContaining(cause);
  }

  @Test
  void trainingRefusesABoardBeyondItsMemoryAndEndsOnAnInterrupt() {
    Budget endless = Budget.ofSteps(Long.MAX_VALUE);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                TrainedEvaluator.train(new Game(new Board(256), OwnGames.HEX).state(), endless, 1))
        .withMessageContaining("withMemory");
    AtomicInteger verdicts = new AtomicInteger();
    WinStrategy interrupting =
        board -> {
          if (verdicts.incrementAndGet() == 20_000) {
            Thread.currentThread().interrupt();
          }
          return new ThreeInARow().winner(board);
        };
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> TrainedEvaluator.train(new Game(interrupting).state(), endless, 1));
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aSkillIsALevelThatKeepsToTheBotsEvaluatorAndBudget() {
    Game game = new Game(new KInARow(5));
    game.play(new Cell(7, 7));
    InProgress state = (InProgress) game.state();
    for (int skill : List.of(0, 7, 13)) {
      assertThat(new Minimax(game.rules(), Endgames.AMPLE).atSkill(skill, 3).choose(state))
          .isEqualTo(Level.withSkill(skill, game.rules(), 3).choose(state));
    }
    AtomicInteger asked = new AtomicInteger();
    Minimax counting =
        new Minimax(REVERSI, Budget.ofSteps(2_000)).with(s -> asked.incrementAndGet() % 3);
    counting.atSkill(20, 1).choose((InProgress) START);
    assertThat(asked.get()).isBetween(10, 2_000);
  }

  @Test
  void anEvaluatorOfVersion1StillOpensAndJudgesAsItDid() throws IOException {
    GameState start = new Game(new Board(3, 4), new KInARow(3)).state();
    byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/evaluator-version-1.bin"));
    TrainedEvaluator stored = TrainedEvaluator.fromBytes(bytes, start);
    assertThat(stored.games()).isEqualTo(1059);
    assertThat(stored.evaluate((InProgress) start)).isCloseTo(1.6306953430175781, within(1e-6));
    assertThat(stored.evaluate((InProgress) start.play(new Cell(1, 1))))
        .isCloseTo(-3.0267410278320312, within(1e-6));
  }

  @Test
  @Tag("slow")
  void whatIsTrainedOnTheLargestBoardOpensAgain() {
    GameState start = new Game(new Board(256), new KInARow(5)).state();
    Budget roomy = Budget.ofSteps(300_000).withMemory(400L << 20);
    byte[] bytes = TrainedEvaluator.train(start, roomy, 1).toBytes();
    assertThat(bytes.length).isGreaterThan(16 << 20);
    assertThat(TrainedEvaluator.fromBytes(bytes, start).toBytes()).isEqualTo(bytes);
  }
}
