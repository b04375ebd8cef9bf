package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What {@link WinStrategyContract} and {@link VariantContract} share. Implement one of those. */
public interface RulesContract {
  /** The rules to test. */
  WinStrategy rules();

  /** The board that they are played on: the rules' starting board, unless overridden. */
  default Board emptyBoard() {
    return rules().startingBoard();
  }

  /** Override it to say false if, by design, a mirrored or turned board is judged otherwise. */
  default boolean isSymmetric() {
    return true;
  }

  /** Override it to say false if, by design, X and O play or win in different ways. */
  default boolean treatsMarksAlike() {
    return true;
  }

  /** Override it to say false if a win is too rare for random games to find. */
  default boolean isWonByChance() {
    return true;
  }

  /** Boards that games reach. Until one ends, the rules have not been asked about any other. */
  @Provide
  default Arbitrary<Game> gamesUnderTheRules() {
    return GridArbitraries.games(emptyBoard(), rules());
  }

  @Example
  @AddLifecycleHook(Promise.FitsTheBoard.class)
  default void nobodyHasWonAtTheStart() {
    assertThat(new Game(emptyBoard(), rules()).winner())
        .as("the winner of%n%s%n", emptyBoard())
        .isEmpty();
  }

  @Example
  @AddLifecycleHook(Promise.IsWonByChance.class)
  default void somebodyCanWin() {
    assertThat(LongStream.range(0, 2_000).anyMatch(this::isWonAtRandom))
        .as("whether any of 2,000 random games has a winner")
        .isTrue();
  }

  @Property(seed = "1", tries = 500)
  default void onlyAWonBoardHasALine(@ForAll("gamesUnderTheRules") Game game) {
    Board board = game.board();
    List<Cell> line = rules().line(board);
    assertThat(line)
        .as("the line of%n%s%n", board)
        .doesNotHaveDuplicates()
        .allMatch(board::contains, "on the board")
        .matches(cells -> cells.isEmpty() || game.winner().isPresent(), "empty without a winner");
  }

  private boolean isWonAtRandom(long seed) {
    Random random = new Random(seed);
    GameState state = new Game(emptyBoard(), rules()).state();
    int movesLeft = GridArbitraries.longestGame(state.board());
    for (; movesLeft > 0 && state instanceof InProgress going; movesLeft--) {
      state = going.play(going.legalMoves().get(random.nextInt(going.legalMoves().size())));
    }
    return state instanceof Won;
  }
}
