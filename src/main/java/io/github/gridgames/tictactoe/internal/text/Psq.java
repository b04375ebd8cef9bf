package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    if (!game.startsEmpty() || game.first() != Mark.X) {
      throw new IllegalArgumentException(
          "psq cannot hold this game: it must start on an empty board, with X to move");
    }
    if (game.isDeclaredOver()) {
      throw new IllegalArgumentException(
          "psq cannot hold a resignation, a loss on time or an agreed draw; undo it, or write SGF");
    }
    Board board = game.start();
    StringBuilder out = new StringBuilder("Piskvorky ");
    out.append(board.cols()).append('x').append(board.rows()).append(", ");
    out.append(board.cols() / 2 + 1).append(':').append(board.rows() / 2 + 1).append(", 0\n");
    for (Cell move : game.moves()) {
      out.append(move.col() + 1).append(',').append(move.row() + 1).append(",0\n");
    }
    return out.append("-1\n").toString();
  }

  public static Game read(Text text, WinStrategy rules) {
    return new Psq(text).read(rules);
  }

  private Game read(WinStrategy rules) {
    Matcher line = LINE.matcher(plain);
    Matcher header = HEADER.matcher(plain);
    if (!line.find() || !header.region(line.start(), line.end()).matches()) {
      throw new Words(text).unexpected("a first line such as 'Piskvorky 15x15, 8:8, 0'");
    }
    int cols = number(header, 1, "the width", PackedMarks.MAX_SIDE);
    int rows = number(header, 2, "the height", PackedMarks.MAX_SIDE);
    Replay replay = new Replay(text, header.start(1), new Board(rows, cols), rules, Mark.X);
    replay.playRecord(moves(line, rows, cols));
    return replay.game();
  }

  /** Reads the remaining lines. Names and codes may follow the moves, but not come among them. */
  private List<Replay.Move> moves(Matcher line, int rows, int cols) {
    List<Replay.Move> moves = new ArrayList<>();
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
        int x = number(move, 1, "x, which counts from 1,", cols);
        int y = number(move, 2, "y, which counts from 1,", rows);
        Mark player = moves.size() % 2 == 0 ? Mark.X : Mark.O;
        moves.add(new Replay.Move(player, new Cell(y - 1, x - 1), x + "," + y, move.start()));
      }
    }
    return moves;
  }

  private UnreadableText noMove(MatchResult line) {
    String found = text.quote(line.start(), line.start() + line.group().trim().length());
    return text.error(line.start(), "expected a move such as 8,8,0, but found " + found);
  }

  private int number(Matcher match, int group, String what, int max) {
    return text.number(match.start(group), match.end(group), what, 1, max);
  }
}
