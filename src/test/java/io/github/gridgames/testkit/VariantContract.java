package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.variant.MovingMarks;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What every {@link Variant} must do. Implement it in a test class, and give it the rules. */
public interface VariantContract extends RulesContract {
  /** The variant to test. It should be a new one on each call. */
  @Override
  Variant rules();

  /** Override it to say false if a board that has a winner need not end the game at once. */
  default boolean endsOnAWonBoard() {
    return true;
  }

  @Property(seed = "1", tries = 100)
  default void theLegalMovesAreThoseAllowedAndEachCanBePlayed(
      @ForAll("gamesUnderTheRules") Game game) {
    game.undo();
    if (game.state() instanceof InProgress state) {
      Variant fresh = rules();
      Board empty = new Board(state.board().rows(), state.board().cols());
      assertThat(state.legalMoves())
          .as("the legal moves, beside the cells allowed, after %s: %s%n", state.moves(), state)
          .isEqualTo(empty.emptyCells().stream().filter(c -> fresh.allows(state, c)).toList())
          .allSatisfy(move -> assertThat(state.play(move).lastMove()).contains(move));
    }
  }

  /** The game's own variant has seen the moves once, so one that remembers goes astray. */
  @Property(seed = "1", tries = 100)
  default void aGameDependsOnItsMovesAlone(@ForAll("gamesUnderTheRules") Game game) {
    checkReplay("played again", game, new Game(emptyBoard(), game.rules()), c -> c, m -> m);
  }

  @Property(seed = "1", tries = 100)
  @AddLifecycleHook(Promise.EndsOnAWonBoard.class)
  default void aWinnerOnTheBoardHasWonTheGame(@ForAll("gamesUnderTheRules") Game game) {
    if (rules() instanceof MovingMarks moving && moving.lifted(game.state()).isPresent()) {
      return;
    }
    Optional<Mark> onTheBoard = rules().winner(game.board());
    if (onTheBoard.isPresent()) {
      assertThat(game.winner())
          .as("the winner by winnerAfter(), beside that by winner(), of%n%s%n", game.board())
          .isEqualTo(onTheBoard);
    }
  }

  @Property(seed = "1", tries = 100)
  @AddLifecycleHook(Promise.IsSymmetric.class)
  default void aTurnedGameGoesTheSameWay(@ForAll("gamesUnderTheRules") Game game) {
    for (UnaryOperator<Cell> reflection : Reflections.of(game.board())) {
      Board start = Reflections.image(emptyBoard(), reflection, m -> m);
      checkReplay("reflected", game, new Game(start, rules(), firstPlayer()), reflection, m -> m);
    }
  }

  @Property(seed = "1", tries = 100)
  @AddLifecycleHook(Promise.TreatsMarksAlike.class)
  default void swappingTheMarksSwapsTheGame(@ForAll("gamesUnderTheRules") Game game) {
    Game swapped =
        new Game(
            Reflections.image(emptyBoard(), c -> c, Mark::opponent),
            rules(),
            firstPlayer().opponent());
    checkReplay("with O first", game, swapped, c -> c, Mark::opponent);
  }

  @Property(seed = "1", tries = 200)
  default void equalKeysHaveEqualFutures(@ForAll("gamesUnderTheRules") Game game) {
    game.undo();
    if (game.state() instanceof InProgress state) {
      for (InProgress twin : Transpositions.of(game)) {
        if (rules().key(twin) == rules().key(state)) {
          Transpositions.checkSameFuture(state, twin);
        }
      }
    }
  }

  private Mark firstPlayer() {
    return new Game(emptyBoard(), rules()).turn();
  }

  /** Plays the image of each move in the twin, which must end as the image of the game. */
  private static void checkReplay(
      String how, Game game, Game twin, UnaryOperator<Cell> move, UnaryOperator<Mark> repaint) {
    for (Cell cell : game.moves()) {
      assertThat(twin.legalMoves())
          .as("the legal moves of %s %s, at: %s%n", game.moves(), how, twin)
          .contains(move.apply(cell));
      twin.play(move.apply(cell));
    }
    String what = "the moves " + game.moves() + " " + how + ", which gave: " + game;
    assertThat(twin.board())
        .as("the board after %s%n", what)
        .isEqualTo(Reflections.image(game.board(), move, repaint));
    assertThat(twin.winner()).as("the winner of %s%n", what).isEqualTo(game.winner().map(repaint));
    assertThat(twin.legalMoves())
        .as("the legal moves after %s%n", what)
        .isEqualTo(game.legalMoves().stream().map(move).sorted().toList());
    if (!game.isOver()) {
      assertThat(twin.turn()).as("the turn after %s%n", what).isEqualTo(repaint.apply(game.turn()));
    }
  }
}
