package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Piskvork's and Gomocup's record of a game, as docs/formats.md describes it. */
public final class Psq {
  private static final Pattern LINE = Pattern.compile("[^ \n][^\n]*+");
  private static final Pattern HEADER =
      Pattern.compile("piskvorky *+(\\d++) *+x *+(\\d++) *+(,.*+)?", Pattern.CASE_INSENSITIVE);
  private static final Pattern MOVE =
      Pattern.compile("(-?\\d++) *+, *+(-?\\d++) *+(?:, *+(?:-?\\d++)? *+)?");

  /** What is left of a move that was cut short or saved with other separators. */
  private static final Pattern DAMAGED_MOVE = Pattern.compile("\\d++[ ,;][ ,;.\\d]*+");

  private Psq() {}

  public static String write(GameRecord game) {
    String obstacle = obstacleIn(game);
    if (obstacle != null) {
      throw new IllegalArgumentException(
          "psq cannot hold " + obstacle + "; call GameNotation.write or toSgf");
    }
    Board board = game.start();
    StringBuilder out = new StringBuilder("Piskvorky ");
    // The pair is the players' kinds, and 0 is a person.
    out.append(board.cols()).append('x').append(board.rows()).append(", 0:0, 0\n");
    for (Cell move : game.state().moves()) {
      out.append(move.col() + 1).append(',').append(move.row() + 1).append(",0\n");
    }
    return out.append("-1\n").toString();
  }

  private static @Nullable String obstacleIn(GameRecord game) {
    if (RuleDescriptor.of(game.rules()).isVariant()) {
      return "a game under a Variant";
    } else if (!game.startsEmpty() || game.first() != Mark.X) {
      return "a game unless X begins it on an empty board";
    } else if (game.plies().stream().anyMatch(Step.Pass.class::isInstance)) {
      return "a pass";
    }
    return game.steps().stream().anyMatch(Step.End.class::isInstance)
        ? "a resignation, a loss on time or an agreed draw"
        : null;
  }

  public static Game read(CharSequence source, WinStrategy rules, Recorder recorder) {
    Text text = new Text(source, MoveText.MAX_LENGTH);
    String plain = text.withPlainBlanks();
    Matcher line = LINE.matcher(plain);
    Matcher header = HEADER.matcher(plain);
    if (!line.find() || !fills(header, line)) {
      throw new Words(text).unexpected("a first line such as 'Piskvorky 15x15, 0:0, 0'");
    }
    int cols = text.number(header.start(1), header.end(1), "the width", 1, BoardDiagram.MAX_SIDE);
    int rows = text.number(header.start(2), header.end(2), "the height", 1, BoardDiagram.MAX_SIDE);
    Place size = new Place(text, header.start(1));
    Replay replay = new Replay(recorder, size, new Board(rows, cols), rules, Mark.X);
    Matcher move = MOVE.matcher(plain);
    for (Mark player = Mark.X; line.find(); player = player.opponent()) {
      if (!fills(move, line)) {
        skipNotes(text, line, move);
        break;
      }
      int x = text.number(move.start(1), move.end(1), "x, which counts from 1,", 1, cols);
      int y = text.number(move.start(2), move.end(2), "y, which counts from 1,", 1, rows);
      Step.Move step = new Step.Move(player, new Cell(y - 1, x - 1));
      replay.play(step, x + "," + y, new Place(text, move.start()), /* mayBeAFoul= */ true);
    }
    return replay.game();
  }

  /** Names and codes may follow the moves, but not come among them. */
  private static void skipNotes(Text text, Matcher line, Matcher move) {
    int start = line.start();
    String first = line.group().trim();
    boolean isAmongMoves = DAMAGED_MOVE.matcher(first).matches();
    while (!isAmongMoves && line.find()) {
      isAmongMoves = fills(move, line);
    }
    if (isAmongMoves) {
      throw text.error(start, "expected a move such as 8,8,0, but found " + Text.quote(first));
    }
  }

  private static boolean fills(Matcher form, Matcher line) {
    return form.region(line.start(), line.end()).matches();
  }
}
