package io.github.gridgames.tictactoe.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A list of moves with nothing around it, as docs/formats.md describes it. */
public final class MoveListText {
  private MoveListText() {}

  public static List<Cell> readCells(CharSequence source, Board board) {
    Text text = new Text(source, MoveText.MAX_LENGTH);
    List<Cell> cells = new ArrayList<>();
    new MoveText(text, 0, text.length(), board)
        .forEachMove(
            (cell, offset) -> cells.add(cell),
            offset -> {
              throw text.error(
                  offset, "'--' is a pass, which is no cell; call GameNotation.fromMoves");
            });
    return List.copyOf(cells);
  }

  public static String writeCells(List<Cell> cells, Board board) {
    return joined(cells.stream().map(cell -> MoveText.nameOf(cell, board)));
  }

  public static Game readGame(
      CharSequence source, Board start, WinStrategy rules, Recorder recorder) {
    Text text = new Text(source, MoveText.MAX_LENGTH);
    Replay replay = new Replay(recorder, new Game(start, rules));
    boolean hasLetters = source.chars().anyMatch(c -> Text.isLetter((char) c));
    if (ColumnDigits.suit(start, rules) && !hasLetters) {
      new ColumnDigits(text, replay).play();
    } else {
      new MoveText(text, 0, text.length(), start).playIn(replay);
    }
    return replay.game();
  }

  public static String writeGame(GameRecord record) {
    Board start = record.start();
    if (!record.startsLike(() -> new Game(start, record.rules()))) {
      throw new IllegalArgumentException(
          "A move list cannot say that "
              + record.first()
              + " moves first from this start; call GameNotation.write or toSgf");
    }
    return ColumnDigits.suit(start, record.rules())
        ? ColumnDigits.write(record.plies())
        : joined(record.plies().stream().map(ply -> MoveText.nameOf(ply, start)));
  }

  private static String joined(Stream<String> names) {
    return Text.written(
        String.join(" ", names.collect(toList())), MoveText.MAX_LENGTH, "A move list");
  }
}
