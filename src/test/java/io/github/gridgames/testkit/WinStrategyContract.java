package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What every {@link WinStrategy} must do. Implement it in a test class, and give it the rules. */
public interface WinStrategyContract {
  /** The rules to test. */
  WinStrategy rules();

  /** The board that they are played on: an empty 3x3, unless overridden. */
  default Board emptyBoard() {
    return new Board(3);
  }

  /** Override it to say false if, by design, a mirrored or turned board is judged otherwise. */
  default boolean isSymmetric() {
    return true;
  }

  /** Override it to say false if, by design, X and O win in different ways. */
  default boolean treatsMarksAlike() {
    return true;
  }

  /** Boards that games reach. Until one ends, the rules have not been asked about any other. */
  @Provide
  default Arbitrary<Game> gamesUnderTheRules() {
    return GridArbitraries.games(emptyBoard(), rules());
  }

  @Example
  default void nobodyHasWonAtTheStart() {
    assertThat(rules().winner(emptyBoard())).as("the winner of%n%s%n", emptyBoard()).isEmpty();
  }

  @Example
  default void somebodyCanWin() {
    boolean won =
        LongStream.range(0, 2_000)
            .anyMatch(
                seed -> {
                  Game game = new Game(emptyBoard(), rules());
                  RandomMove bot = new RandomMove(game.rules(), seed);
                  while (!game.isOver()) {
                    game.play(game.turn(), bot);
                  }
                  return game.winner().isPresent();
                });
    assertThat(won).as("whether any of 2,000 random games has a winner").isTrue();
  }

  @Property(seed = "1", tries = 500)
  default void theVerdictDependsOnTheBoardAlone(@ForAll("gamesUnderTheRules") Game game) {
    WinStrategy used = game.rules();
    Board copy = Board.parse(game.board().toString());
    assertThat(used.winner(emptyBoard()))
        .as("the winner of the start, after%n%s%n", copy)
        .isEmpty();
    assertThat(used.winner(copy))
        .as("the winner of%n%s%nby winner(), beside that by winnerAfter()", copy)
        .isEqualTo(game.winner())
        .isEqualTo(rules().winner(copy));
  }

  @Property(seed = "1", tries = 200)
  default void whatIsAllowedDependsOnTheBoardAlone(@ForAll("gamesUnderTheRules") Game game) {
    game.undo();
    if (game.state() instanceof InProgress state) {
      Board board = state.board();
      Board copy = Board.parse(board.toString());
      WinStrategy fresh = rules();
      assertThat(state.legalMoves())
          .as("%s's legal moves, on coming back to%n%s%n", state.turn(), board)
          .isEqualTo(
              copy.emptyCells().stream()
                  .filter(cell -> fresh.allows(copy, cell, state.turn()))
                  .toList());
    }
  }

  @Property(seed = "1", tries = 500)
  @AddLifecycleHook(SkipUnless.IsSymmetric.class)
  default void aTurnedBoardHasTheSameWinner(@ForAll("gamesUnderTheRules") Game game) {
    for (Board image : Reflections.of(game.board())) {
      assertThat(rules().winner(image))
          .as("the winner of%n%s%nwhich is a reflection of%n%s%n", image, game.board())
          .isEqualTo(game.winner());
    }
  }

  @Property(seed = "1", tries = 500)
  @AddLifecycleHook(SkipUnless.TreatsMarksAlike.class)
  default void swappingTheMarksSwapsTheWinner(@ForAll("gamesUnderTheRules") Game game) {
    Board swapped = Reflections.withMarksSwapped(game.board());
    assertThat(rules().winner(swapped))
        .as("the winner of%n%s%nwhich swaps the marks of%n%s%n", swapped, game.board())
        .isEqualTo(game.winner().map(Mark::opponent));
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
}
