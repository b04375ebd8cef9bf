package io.github.gridgames.tictactoe.internal.text;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.text.MoveText.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A list of moves with nothing around it, as docs/formats.md describes it. */
public final class MoveListText {
  private static final int MAX_DIGIT = 9;

  /** In solvers' test files, each line has a game's moves and then its score. */
  private static final Pattern SCORED =
      Pattern.compile("^ *+\\d{3,}+[ ,;]++(-?\\d\\d?+)(?!\\d)", Pattern.MULTILINE);

  /** The last word, with a hyphen or an en dash. Group 1 is X's win, and group 2 is O's. */
  private static final Pattern RESULT =
      Pattern.compile(
          "(?<![^ \n,;])(?:(1 ?[-–] ?0)|(0 ?[-–] ?1)|(?:1/2|½) ?[-–] ?(?:1/2|½))[ \n,;.]*+\\z");

  /** Group 1 is the move number, and group 2 the letter. */
  private static final Pattern OPENS_AT_K10 =
      Pattern.compile("[ \n,;]*+(\\d++[.)][. \n,;]*+)?([Kk])10(?!\\d)");

  private MoveListText() {}

  public static List<Cell> readCells(CharSequence source, Board board) {
    Text text = new Text(source, MoveText.MAX_LENGTH);
    List<Cell> cells = new ArrayList<>();
    MoveText.Visitor collect =
        (cell, name, place) -> {
          if (cell == null) {
            throw place.refusal("'--' is a pass, not a cell; call GameNotation.fromMoves");
          }
          cells.add(cell);
        };
    new MoveText(text, Names.LETTERS, () -> board, collect).read(0, text.length());
    return List.copyOf(cells);
  }

  public static String writeCells(List<Cell> cells, Board board) {
    return joined(cells.stream().map(cell -> MoveText.nameOf(cell, board)));
  }

  public static Game readGame(
      CharSequence source, Board start, WinStrategy rules, Recorder recorder) {
    Text text = new Text(source, MoveText.MAX_LENGTH);
    Replay replay = new Replay(recorder, gameFrom(start, rules, recorder)).droppingSpareStone();
    String plain = text.withPlainBlanks();
    Matcher result = RESULT.matcher(plain);
    int end = result.find() ? result.start() : plain.length();
    Names names = namesIn(text, plain.substring(0, end), start, rules);
    new MoveText(text, names, replay.game()::board, replay::play).read(0, end);
    if (end < plain.length()) {
      Mark winner = result.group(1) != null ? Mark.X : result.group(2) != null ? Mark.O : null;
      Ending ending = winner == null ? Ending.AGREEMENT : Ending.RESIGNATION;
      replay.declare(new Step.End(ending, winner), "the last word", new Place(text, end));
    }
    return replay.game();
  }

  /** Takes the part of the text that has the moves, with plain blanks. */
  private static Names namesIn(Text text, String plain, Board start, WinStrategy rules) {
    if (takesDigits(start, rules) && plain.chars().noneMatch(c -> Text.isLetter((char) c))) {
      Matcher scored = SCORED.matcher(plain);
      if (scored.find()) {
        String cause =
            " is either a score or more moves; remove it, or join it to the moves before it";
        throw text.error(scored.start(1), Text.quote(scored.group(1)) + cause);
      }
      return Names.DIGITS;
    }
    // Pente's records skip I, and all open with K10. Our writer uses no capitals or move numbers.
    Matcher opening = OPENS_AT_K10.matcher(plain);
    boolean isPente = RuleDescriptor.of(rules).isPente() && start.equals(rules.startingBoard());
    if (!isPente || !opening.lookingAt() || plain.contains("I") || plain.contains("i")) {
      return Names.LETTERS;
    }
    boolean isCapital = opening.group(2).equals("K");
    if (!isCapital && opening.group(1) != null) {
      throw text.error(
          opening.start(2),
          "'k10' is the center if the letters skip I, as in Pente's records, and else beside it;"
              + " write capitals if they skip I, and leave out the move numbers if not");
    }
    return isCapital ? Names.LETTERS_WITHOUT_I : Names.LETTERS;
  }

  private static boolean takesDigits(Board board, WinStrategy rules) {
    return RuleDescriptor.of(rules).gravity() && board.cols() <= MAX_DIGIT;
  }

  /** A list cannot say who begins, so the start's counts decide, even under Vanishing. */
  private static Game gameFrom(Board start, WinStrategy rules, Recorder recorder) {
    RuleDescriptor rule = RuleDescriptor.of(rules);
    Variant counting = (rule.isVanishing() ? new ThreeInARow() : rules).asVariant();
    Mark first = rule.isBuiltIn() ? counting.turnOn(start).orElse(null) : null;
    return first == null ? new Game(start, rules) : recorder.start(start, rules, first);
  }

  public static String writeGame(GameRecord record, Recorder recorder) {
    Board start = record.start();
    if (!record.startsLike(() -> gameFrom(start, record.rules(), recorder))) {
      String what = "that " + record.first() + " moves first from this start";
      throw new IllegalArgumentException(
          "A move list cannot say " + what + "; call GameNotation.write or toSgf");
    }
    if (!takesDigits(start, record.rules())) {
      return joined(record.plies().stream().map(ply -> MoveText.nameOf(ply, start)));
    }
    StringBuilder out = new StringBuilder();
    for (Step.Ply ply : record.plies()) {
      out.append(ply instanceof Step.Move move ? move.cell().col() + 1 : " " + MoveText.PASS + " ");
    }
    return out.toString().replace("  ", " ").trim();
  }

  private static String joined(Stream<String> names) {
    return Text.written(names.collect(joining(" ")), MoveText.MAX_LENGTH, "A move list");
  }
}
