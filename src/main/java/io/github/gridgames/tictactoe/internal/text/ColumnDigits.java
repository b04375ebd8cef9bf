package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Connect Four's names for moves: a digit for the column, from 1 at the left, as in 4453. */
final class ColumnDigits {
  private static final int MAX_COLS = 9;

  private static final Pattern TOKEN = Pattern.compile("[ \n,;]++|(--)|(\\d++)([.)]\\.*+)?");

  /** In solvers' test files, each line has a game's moves and then its score. */
  private static final Pattern SCORED =
      Pattern.compile("^ *+\\d{3,}+[ ,;]++(-?\\d\\d?+)(?!\\d)", Pattern.MULTILINE);

  private final Text text;
  private final Replay replay;
  private int moveNumber;
  private boolean hasMovedSinceNumber = true;

  ColumnDigits(Text text, Replay replay) {
    this.text = text;
    this.replay = replay;
  }

  static boolean canName(Board board, WinStrategy rules) {
    return RuleDescriptor.of(rules).gravity() && board.cols() <= MAX_COLS;
  }

  static String write(List<Step.Ply> plies) {
    StringBuilder out = new StringBuilder();
    for (Step.Ply ply : plies) {
      out.append(ply instanceof Step.Move move ? move.cell().col() + 1 : " " + MoveText.PASS + " ");
    }
    return out.toString().replace("  ", " ").trim();
  }

  /** Takes the part of the text that has the moves, with plain blanks. */
  void play(String plain) {
    Matcher scored = SCORED.matcher(plain);
    if (scored.find()) {
      throw text.error(
          scored.start(1),
          text.quote(scored.start(1), scored.end(1))
              + " is either a score or more moves; remove it, or join it to the moves before it");
    }
    Matcher token = TOKEN.matcher(plain);
    for (int offset = 0; offset < plain.length(); offset = token.end()) {
      if (!token.region(offset, plain.length()).lookingAt()) {
        throw text.error(offset, "expected a column such as 4, but found " + text.quote(offset));
      }
      if (token.group(1) != null) {
        replay.play(null, MoveText.PASS, new Place(text, offset));
        hasMovedSinceNumber = true;
      } else if (token.group(3) != null && !isFullStop(token, plain.length())) {
        checkMoveNumber(offset, token.end(2));
      } else if (token.group(2) != null) {
        IntStream.range(offset, token.end(2)).forEach(this::drop);
        hasMovedSinceNumber = true;
      }
    }
  }

  private boolean isFullStop(Matcher token, int end) {
    return moveNumber == 0 && text.skipBlanks(token.end()) == end;
  }

  /** Move numbers must count, or columns parted by full stops would pass for them. */
  private void checkMoveNumber(int from, int to) {
    int number = text.number(from, to, "a move number", 0, Integer.MAX_VALUE);
    if (!hasMovedSinceNumber || number < Math.max(1, moveNumber) || number > moveNumber + 1) {
      throw text.error(
          from,
          text.quote(from, to + 1)
              + " is not the next move number; part columns by spaces or nothing");
    }
    moveNumber = number;
    hasMovedSinceNumber = false;
  }

  private void drop(int offset) {
    Board board = replay.game().board();
    int col = text.charAt(offset) - '1';
    if (col < 0 || col >= board.cols()) {
      String advice = col < 0 ? "; if these count from 0, add 1 to each" : "";
      throw text.error(
          offset,
          text.quote(offset) + " is no column, as they run from 1 to " + board.cols() + advice);
    }
    String name = "column " + (col + 1);
    Place place = new Place(text, offset);
    if (board.markAt(new Cell(0, col)).isPresent()) {
      throw replay.refusal(name, place, "The column is full");
    }
    replay.play(Gravity.drop(board, col), name, place);
  }
}
