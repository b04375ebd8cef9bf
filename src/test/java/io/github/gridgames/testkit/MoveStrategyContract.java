package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What every {@link MoveStrategy} must do. Implement it in a test class, and give it the bot. */
public interface MoveStrategyContract {
  /** The bot to test. It may be a new one on each call. */
  MoveStrategy bot();

  /** The rules that it plays by: three in a row, unless overridden. */
  default WinStrategy rules() {
    return new ThreeInARow();
  }

  /** The board that it plays on: the rules' starting board, unless overridden. */
  default Board emptyBoard() {
    return rules().startingBoard();
  }

  /** Override it to say true if the bot must always take a win in one. */
  default boolean takesWins() {
    return false;
  }

  /** Override it to say false if the bot, or its rules, expect the counts to give the turn. */
  default boolean playsOutOfTurn() {
    return true;
  }

  /** Games that go on, many of them one move from the end. */
  @Provide
  default Arbitrary<Game> unfinishedGames() {
    return GridArbitraries.games(emptyBoard(), rules())
        .map(
            game -> {
              if (game.isOver()) {
                game.undo();
              }
              return game;
            });
  }

  @Property(seed = "1", tries = 200)
  default void picksALegalMove(@ForAll("unfinishedGames") Game game) {
    checkedChoice(bot(), game);
  }

  /** As after a pass, or with O first. */
  @Property(seed = "1", tries = 200)
  @AddLifecycleHook(Promise.PlaysOutOfTurn.class)
  default void picksALegalMoveForTheOtherMark(@ForAll("unfinishedGames") Game game) {
    if (((InProgress) game.state()).movesInTurn() > 0) {
      return;
    }
    Game other = new Game(game.board(), rules(), game.turn().opponent());
    if (!other.isOver()) {
      checkedChoice(bot(), other);
    }
  }

  @Property(seed = "1", tries = 200)
  @AddLifecycleHook(Promise.TakesWins.class)
  default void takesAWinInOneIfItPromisesTo(@ForAll("unfinishedGames") Game game) {
    List<Cell> wins =
        game.legalMoves().stream()
            .filter(
                cell -> game.state().play(cell) instanceof Won won && won.winner() == game.turn())
            .toList();
    if (!wins.isEmpty()) {
      assertThat(checkedChoice(bot(), game))
          .as("%s's move on%n%s%n", game.turn(), game.board())
          .isIn(wins);
    }
  }

  @Property(seed = "1", tries = 10)
  @AddLifecycleHook(Promise.FitsTheBoard.class)
  default void oneBotPlaysGameAfterGame(@ForAll long seed) {
    MoveStrategy bot = bot();
    Random random = new Random(seed);
    for (Mark side : Mark.values()) {
      Game game = new Game(emptyBoard(), rules());
      while (!game.isOver() && game.moves().size() < GridArbitraries.longestGame(game.board())) {
        List<Cell> legal = game.legalMoves();
        game.play(
            game.turn() == side
                ? checkedChoice(bot, game)
                : legal.get(random.nextInt(legal.size())));
      }
    }
  }

  private static Cell checkedChoice(MoveStrategy bot, Game game) {
    Cell cell = bot.choose((InProgress) game.state());
    assertThat(cell)
        .as("%s's move, beside the legal moves on%n%s%n", game.turn(), game.board())
        .isIn(game.legalMoves());
    return cell;
  }
}
