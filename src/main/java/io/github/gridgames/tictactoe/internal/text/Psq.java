package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.regex.MatchResult;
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

  private final Text text;
  private final String plain;

  private Psq(Text text) {
    this.text = text;
    plain = text.withPlainBlanks();
  }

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

  public static Game read(CharSequence text, WinStrategy rules, Recorder recorder) {
    return new Psq(new Text(text, MoveText.MAX_LENGTH)).read(rules, recorder);
  }

  private Game read(WinStrategy rules, Recorder recorder) {
    Matcher line = LINE.matcher(plain);
    Matcher header = HEADER.matcher(plain);
    if (!line.find() || !header.region(line.start(), line.end()).matches()) {
      throw new Words(text).unexpected("a first line such as 'Piskvorky 15x15, 0:0, 0'");
    }
    int cols = number(header, 1, "the width", BoardDiagram.MAX_SIDE);
    int rows = number(header, 2, "the height", BoardDiagram.MAX_SIDE);
    Replay replay =
        new Replay(
            recorder, new Place(text, header.start(1)), new Board(rows, cols), rules, Mark.X);
    playMoves(line, replay);
    return replay.game();
  }

  /** Reads the remaining lines. Names and codes may follow the moves, but not come among them. */
  private void playMoves(Matcher line, Replay replay) {
    Board board = replay.game().board();
    Mark player = Mark.X;
    Matcher move = MOVE.matcher(plain);
    MatchResult firstOther = null;
    while (line.find()) {
      if (!move.region(line.start(), line.end()).matches()) {
        if (firstOther == null) {
          firstOther = line.toMatchResult();
          if (DAMAGED_MOVE.matcher(line.group().trim()).matches()) {
            throw noMove(firstOther);
          }
        }
      } else if (firstOther != null) {
        throw noMove(firstOther);
      } else {
        int x = number(move, 1, "x, which counts from 1,", board.cols());
        int y = number(move, 2, "y, which counts from 1,", board.rows());
        replay.playRecorded(
            new Step.Move(player, new Cell(y - 1, x - 1)),
            x + "," + y,
            new Place(text, move.start()));
        player = player.opponent();
      }
    }
  }

  private UnreadableText noMove(MatchResult line) {
    String found = text.quote(line.start(), line.start() + line.group().trim().length());
    return text.error(line.start(), "expected a move such as 8,8,0, but found " + found);
  }

  private int number(Matcher match, int group, String what, int max) {
    return text.number(match.start(group), match.end(group), what, 1, max);
  }
}
