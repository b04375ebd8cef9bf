package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.bot.Endgames.Endgame;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(tries = 150)
class SearchTest {
  private static final Budget ENDLESS = Budget.ofSteps(Long.MAX_VALUE);

  /** One open game for each inner loop, and for each way in which the general one searches. */
  static Stream<GameState> openGames() {
    return Stream.of(
            new Game(Gomoku.board("k2 m2 i1 j6"), Gomoku.RULES),
            new Game(new Board(7, 9), new Gravity(new KInARow(4))),
            new Game(new Board(9), Gomoku.RULES::winner),
            new Game(new Board(9), new Misere(new KInARow(4))),
            new Game(new Board(9), new Ultimate()))
        .map(Game::state);
  }

  @ParameterizedTest
  @MethodSource("openGames")
  void reportsEachNewAnswerAndEndsWithTheLast(GameState state) {
    Minimax engine = new Minimax(((InProgress) state).rules(), Budget.ofSteps(40_000));
    List<List<Analysis>> reports = new ArrayList<>();
    Search search = engine.search(state).best(2).onProgress(reports::add);

    List<Analysis> answer = search.run();

    assertThat(reports).hasSizeGreaterThan(1).endsWith(answer).allMatch(lines -> lines.size() == 2);
    assertThat(search.depth()).isPositive();
    assertThat(engine.search(state).best(2).run()).as("without a listener").isEqualTo(answer);
  }

  @ParameterizedTest
  @MethodSource("openGames")
  void anotherThreadStopsAnEndlessSearchAndGetsItsBestSoFar(GameState state) throws Exception {
    CountDownLatch improved = new CountDownLatch(2);
    Search search =
        new Minimax(((InProgress) state).rules(), ENDLESS)
            .search(state)
            .onProgress(lines -> improved.countDown());
    CompletableFuture<List<Analysis>> answer = CompletableFuture.supplyAsync(search::run);

    improved.await();
    search.stop();

    assertThat(answer.get().get(0).move()).isIn(((InProgress) state).legalMoves());
    assertThat(search.depth()).isPositive();
  }

  @Test
  void stoppedBeforeItRunsItStillBlocks() {
    Game game = new Game(Gomoku.board("h8 g8 i8 a1 j8 a15 k8"), Gomoku.RULES);
    Search search = new Minimax(game.rules(), ENDLESS).search(game.state());
    search.stop();

    assertThat(search.run()).extracting(Analysis::move).containsExactly(Gomoku.cell("l8"));
    assertThat(search.depth()).isZero();
  }

  @Seeded
  void amongSomeMovesItFindsTheBestOfThose(@ForAll("endgames") Endgame endgame, @ForAll long seed) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    List<Cell> some = new ArrayList<>(plain.moves(endgame.board(), endgame.turn()));
    Collections.shuffle(some, new Random(seed));
    some.subList((some.size() + 1) / 2, some.size()).clear();

    Analysis best =
        new Minimax(endgame.rules(), Endgames.AMPLE)
            .search(endgame.state())
            .among(some)
            .run()
            .get(0);

    endgame.assertTruthOf(best, plain);
    assertThat(best.proved()).isTrue();
    assertThat(best.move()).isIn(some);
    int score = plain.scoreAfter(endgame.board(), endgame.turn(), best.move());
    assertThat(some)
        .allMatch(move -> plain.scoreAfter(endgame.board(), endgame.turn(), move) <= score);
  }

  @Test
  void aMoveFarFromThePlayIsSearchedWhenItIsAskedAbout() {
    Game game = new Game(Gomoku.board("h8 a1 i8 a15 j8"), Gomoku.RULES);
    Minimax engine = new Minimax(game.rules(), Budget.ofSteps(2_000));

    Analysis far = engine.search(game.state()).among(List.of(Gomoku.cell("o1"))).run().get(0);

    assertThat(far.proved()).isTrue();
    assertThat(far.score()).isZero();
    assertThat(far.line()).hasSize(4).startsWith(Gomoku.cell("o1"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1_500, 5_000})
  void askingForEveryMoveLeavesTheBestFirstAndTheUnreachedLast(int steps) {
    Board board = Gomoku.board("h8 a1 i9");
    Minimax engine = new Minimax(Gomoku.RULES, Budget.ofSteps(steps));

    List<Analysis> all = engine.analyze(board, Mark.O, 225);

    assertThat(all)
        .extracting(Analysis::move)
        .containsExactlyInAnyOrderElementsOf(board.emptyCells());
    assertThat(all).isSortedAccordingTo(Comparator.comparingDouble(Analysis::score).reversed());
    Analysis alone = engine.analyze(board, Mark.O);
    assertThat(all.get(0).proved()).isFalse();
    assertThat(all.get(0).line()).hasSizeGreaterThan(4);
    assertThat(all.get(0).score()).isCloseTo(alone.score(), within(0.01));
  }

  @Test
  void badRequestsAreRefusedByName() {
    Game game = new Game(new ThreeInARow());
    game.play(new Cell(1, 1));
    Search search = new Minimax(game.rules()).search(game.state());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.best(0))
        .withMessageContaining("is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.among(List.of()))
        .withMessageContaining("none");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.among(List.of(new Cell(0, 0), new Cell(1, 1))))
        .withMessageContaining("(1,1) is not a legal move");
    assertThat(search.best(9).run()).as("after the refusals").hasSize(8);
    assertThatIllegalStateException().isThrownBy(search::run).withMessageContaining("once");
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(() -> new Minimax(game.rules()).search(game.resign(Mark.O)));
  }

  @Provide
  Arbitrary<Endgame> endgames() {
    return Endgames.withEmptyCells(8);
  }
}
