package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What every {@link WinStrategy} must do. Implement it in a test class, and give it the rules. */
public interface WinStrategyContract extends RulesContract {
  @Example
  default void theRulesNeedOnlyTheBoard() {
    assertThat(rules())
        .as("the rules; to test a Variant, implement VariantContract instead")
        .isNotInstanceOf(Variant.class);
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
        .isEqualTo(winnerByTheLastMove(game))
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
  @AddLifecycleHook(Promise.IsSymmetric.class)
  default void aTurnedBoardHasTheSameWinner(@ForAll("gamesUnderTheRules") Game game) {
    for (UnaryOperator<Cell> reflection : Reflections.of(game.board())) {
      Board image = Reflections.image(game.board(), reflection, mark -> mark);
      assertThat(rules().winner(image))
          .as("the winner of%n%s%nwhich is a reflection of%n%s%n", image, game.board())
          .isEqualTo(winnerByTheLastMove(game));
    }
  }

  @Property(seed = "1", tries = 500)
  @AddLifecycleHook(Promise.TreatsMarksAlike.class)
  default void swappingTheMarksSwapsTheWinner(@ForAll("gamesUnderTheRules") Game game) {
    Board swapped = Reflections.image(game.board(), cell -> cell, Mark::opponent);
    assertThat(rules().winner(swapped))
        .as("the winner of%n%s%nwhich swaps the marks of%n%s%n", swapped, game.board())
        .isEqualTo(winnerByTheLastMove(game).map(Mark::opponent));
  }

  /** The game's winner, unless that is one because a player is stuck. */
  private static Optional<Mark> winnerByTheLastMove(Game game) {
    Board board = game.board();
    return game.state()
        .lastMove()
        .map(move -> game.rules().winnerAfter(board, move))
        .orElse(game.rules().winner(board));
  }
}
