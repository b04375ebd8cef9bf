package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.util.List;
import java.util.Optional;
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

  /** The board that it plays on: an empty 3x3, unless overridden. */
  default Board emptyBoard() {
    return new Board(3);
  }

  /** Override it to say true if the bot must always take a win in one. */
  default boolean takesWins() {
    return false;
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
  default void picksAnEmptyCellForEitherMark(@ForAll("unfinishedGames") Game game) {
    for (Mark mark : Mark.values()) {
      if (!legalMoves(game.board(), mark).isEmpty()) {
        checkedChoice(bot(), game.board(), mark);
      }
    }
  }

  @Property(seed = "1", tries = 200)
  @AddLifecycleHook(SkipUnless.TakesWins.class)
  default void takesAWinInOneIfItPromisesTo(@ForAll("unfinishedGames") Game game) {
    Board board = game.board();
    Mark turn = game.turn();
    List<Cell> wins =
        legalMoves(board, turn).stream()
            .filter(cell -> rules().winner(board.place(cell, turn)).equals(Optional.of(turn)))
            .toList();
    if (!wins.isEmpty()) {
      assertThat(checkedChoice(bot(), board, turn))
          .as("%s's move on%n%s%n", turn, board)
          .isIn(wins);
    }
  }

  @Property(seed = "1", tries = 10)
  default void oneBotPlaysGameAfterGame(@ForAll long seed) {
    MoveStrategy bot = bot();
    MoveStrategy opponent = new RandomMove(rules(), seed);
    for (Mark side : Mark.values()) {
      Game game = new Game(emptyBoard(), rules());
      while (!game.isOver()) {
        game.play(checkedChoice(game.turn() == side ? bot : opponent, game.board(), game.turn()));
      }
    }
  }

  private List<Cell> legalMoves(Board board, Mark mark) {
    WinStrategy rules = rules();
    return board.emptyCells().stream().filter(cell -> rules.allows(board, cell, mark)).toList();
  }

  private Cell checkedChoice(MoveStrategy bot, Board board, Mark mark) {
    Cell cell = bot.choose(board, mark);
    assertThat(cell).as("%s's move on%n%s%n", mark, board).isNotNull();
    GridAssertions.assertThat(board).as("%s's move", mark).hasEmptyCell(cell);
    assertThat(rules().allows(board, cell, mark))
        .as("whether the rules allow %s's move %s on%n%s%n", mark, cell, board)
        .isTrue();
    return cell;
  }
}
