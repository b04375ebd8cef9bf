package io.github.gridgames.json;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperBoard;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.Hint;
import io.github.gridgames.minesweeper.solver.MineOdds;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.MoveReview;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A value of each type that can be sent. It uses the API alone, so it also serves as a user's code.
 */
public final class JsonSamples {
  /**
   * What a user hands to a mapper.
   *
   * @param value for Jackson
   * @param plain for any other mapper: the value's map, or the value itself if it has none
   */
  public record Sample(Object value, Object plain) {}

  private JsonSamples() {}

  public static void main(String[] args) {
    all().forEach((name, sample) -> System.out.println(sample.plain()));
  }

  public static Map<String, Sample> all() {
    Map<String, Sample> samples = new LinkedHashMap<>();
    addStates(samples);
    addRefusals(samples);
    addMinesweeper(samples);
    return samples;
  }

  /** The values that a client sends, which Jackson must also read, on every platform. */
  public static List<Object> readable() {
    Cell cell = new Cell(2, 1);
    return List.of(
        cell, new Click(Click.Kind.CHORD, cell, 250), Difficulty.EXPERT, Board.parse("X../.O."));
  }

  private static void addStates(Map<String, Sample> samples) {
    Game game = new Game(Board.parse("X./O."), new KInARow(2));
    samples.put("board", new Sample(game.board(), game.board().toMap()));
    samples.put("start", of(game.start()));
    Game unplayed = new Game(game.board(), game.rules());
    samples.put("game", new Sample(unplayed, unplayed.toMap()));
    samples.put("cell", ofRecord(new Cell(0, 1)));
    samples.put("won", of(game.start().play(new Cell(0, 1))));
    samples.put("resigned", of(game.resign(Mark.X)));
    game.undo();
    samples.put("drawn", of(game.agreeDraw()));
    Analysis best = new Analysis(List.of(new Cell(0, 1)), 1, true);
    samples.put("analysis", ofRecord(best));
    samples.put("review", ofRecord(new MoveReview(Mark.X, new Cell(1, 1), 1, best)));
  }

  private static void addRefusals(Map<String, Sample> samples) {
    Game game = new Game(Board.parse(".../XO."), new Gravity(new KInARow(3)));
    samples.put("off", refusalOf(() -> game.play(new Cell(2, 0))));
    samples.put("occupied", refusalOf(() -> game.play(new Cell(1, 1))));
    samples.put("forbidden", refusalOf(() -> game.play(new Cell(0, 2))));
    samples.put("early", refusalOf(() -> game.play(Mark.O, new Cell(0, 0))));
    MoveStrategy resigning =
        (board, mark) -> {
          game.resign(mark);
          return new Cell(0, 0);
        };
    samples.put("stale", refusalOf(() -> game.play(Mark.X, resigning)));
    samples.put("over", refusalOf(game::agreeDraw));
  }

  private static void addMinesweeper(Map<String, Sample> samples) {
    MinesweeperGame game = new MinesweeperGame(Layout.parse("..*./...*"));
    game.play(new Click(Click.Kind.REVEAL, new Cell(0, 0), 250));
    PlayerView view = game.view();
    samples.put("view", new Sample(view, view.toMap()));
    samples.put("minesweeperGame", new Sample(game, game.toMap()));
    MinesweeperBoard board = new MinesweeperBoard(Grid.rectangle(1, 2), 1, new RandomPlacer());
    samples.put("minesweeperBoard", new Sample(board, board.view().toMap()));
    samples.put("click", ofRecord(game.clicks().get(0)));
    samples.put("statistics", ofRecord(game.statistics()));
    samples.put("tile", ofRecord(view.tile(new Cell(0, 1))));
    MineSolver solver = new MineSolver();
    samples.put("verdict", ofRecord(solver.review(game).get(0)));
    MineOdds odds = solver.odds(PlayerView.parse("1F1...", 2));
    samples.put("odds", new Sample(odds, odds.toMap()));
    Map<Cell, Tile> changes = PlayerView.parse("1..", 1).changesSince(PlayerView.parse("...", 1));
    samples.put("changes", new Sample(changes, changes));
    Hint hint = solver.hint(PlayerView.parse("1F1F..", 2));
    samples.put("hint", new Sample(hint, hint.toMap()));
  }

  private static Sample of(GameState state) {
    return new Sample(state, state.toMap());
  }

  private static Sample ofRecord(Record value) {
    return new Sample(value, value);
  }

  private static Sample refusalOf(Runnable command) {
    try {
      command.run();
    } catch (IllegalMove refusal) {
      return new Sample(refusal, refusal.toMap());
    }
    throw new AssertionError("The command was not refused");
  }
}
