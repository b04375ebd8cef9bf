package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a line of SGF nodes into a game and back, as docs/formats.md describes it. */
public final class SgfGame {
  /** The properties that decide a line's position. */
  public static final Set<String> PROPERTIES = Set.of("B", "W", "AB", "AW", "AE", "PL");

  private static final Pattern WIN = Pattern.compile("([BW]) *+\\+ *+(.*+)", Pattern.DOTALL);

  private final SgfBoard board;
  private final WinStrategy rules;
  private final Place tree;
  private final Recorder recorder;
  private char @Nullable [] setup;
  private @Nullable Mark first;
  private @Nullable Replay replay;

  private SgfGame(SgfBoard board, WinStrategy rules, Place tree, Recorder recorder) {
    this.board = board;
    this.rules = rules;
    this.tree = tree;
    this.recorder = recorder;
  }

  /** The root, and a node for each move or pass. */
  public static List<SgfNode> lineOf(GameRecord game) {
    SgfBoard board = new SgfBoard(new Board(game.start().rows(), game.start().cols()));
    List<SgfValue> root = new ArrayList<>();
    root.add(new SgfValue("GM", "4"));
    root.add(new SgfValue("FF", "4"));
    root.add(new SgfValue("SZ", board.size()));
    GameRecord.endOf(game.state())
        .ifPresent(result -> root.add(new SgfValue("RE", valueOf(result))));
    for (Mark mark : Mark.values()) {
      for (Cell cell : game.start().cellsOf(mark)) {
        root.add(new SgfValue("A" + SgfValue.colorOf(mark), board.nameOf(cell)));
      }
    }
    if (!game.startsEmpty() || game.first() != Mark.X) {
      root.add(new SgfValue("PL", SgfValue.colorOf(game.first())));
    }
    List<SgfNode> line = new ArrayList<>();
    line.add(() -> root);
    game.plies()
        .forEach(
            ply ->
                line.add(
                    board.nodeOf(
                        ply.player(), ply instanceof Step.Move move ? move.cell() : null)));
    return line;
  }

  /**
   * Plays a line from its root. A result counts only in the nodes from {@code resultsFrom} on: the
   * earlier ones tell how another line ended.
   */
  public static Game play(
      List<SgfNode> line,
      int resultsFrom,
      SgfBoard board,
      WinStrategy rules,
      Place tree,
      Recorder recorder) {
    SgfGame reader = new SgfGame(board, rules, tree, recorder);
    SgfValue result = null;
    for (int i = 0; i < line.size(); i++) {
      for (SgfValue value : line.get(i).values()) {
        reader.apply(value);
        result = i >= resultsFrom && value.name().equals("RE") ? value.after(result) : result;
      }
    }
    Replay replay = reader.started(null);
    if (result != null) {
      declare(result, replay);
    }
    return replay.game();
  }

  private void apply(SgfValue value) {
    switch (value.name()) {
      case "B", "W" -> {
        Step.Ply ply = board.plyOf(value);
        started(ply.player())
            .playRecorded(ply, value.name() + "[" + value.token() + "]", value.place());
      }
      case "AB" -> setUp(value, 'X');
      case "AW" -> setUp(value, 'O');
      case "AE" -> setUp(value, '.');
      case "PL" -> first = replay == null ? player(value) : first;
      default -> {}
    }
  }

  /** Ends the setup. Without PL the first move tells who begins, and without one the counts do. */
  private Replay started(@Nullable Mark mover) {
    if (replay == null) {
      Board empty = board.empty();
      Board start =
          setup == null ? empty : Board.parse(new String(setup), empty.rows(), empty.cols());
      Mark byCounts = start.cellsOf(Mark.X).size() > start.cellsOf(Mark.O).size() ? Mark.O : Mark.X;
      replay =
          new Replay(
              recorder,
              tree,
              start,
              rules,
              first != null ? first : mover != null ? mover : byCounts);
    }
    return replay;
  }

  /** Fills a point, or a rectangle given by two corners, as in {@code aa:cc}. */
  private void setUp(SgfValue value, char symbol) {
    String points = value.token();
    if (points.isEmpty()) {
      return;
    }
    if (replay != null) {
      throw value.place().refusal(value.name() + " changes the board after the first move");
    }
    int colon = points.indexOf(':');
    Cell from = board.read(colon < 0 ? points : points.substring(0, colon), value.place());
    Cell to = board.read(points.substring(colon + 1), value.place().plus(colon + 1));
    if (to.row() < from.row() || to.col() < from.col()) {
      throw value.place().refusal("a rectangle must run from its top left to its bottom right");
    }
    int cols = board.empty().cols();
    if (setup == null) {
      setup = new char[board.empty().rows() * cols];
      Arrays.fill(setup, '.');
    }
    for (int row = from.row(); row <= to.row(); row++) {
      Arrays.fill(setup, row * cols + from.col(), row * cols + to.col() + 1, symbol);
    }
  }

  private static Mark player(SgfValue turn) {
    String color = turn.token().toUpperCase(Locale.ROOT);
    if (!SgfValue.isMove(color)) {
      throw turn.place().refusal("PL must be B or W");
    }
    return SgfValue.markOf(color);
  }

  /** Ends a game as RE declares, unless the moves have ended it: then the two must agree. */
  private static void declare(SgfValue value, Replay replay) {
    Game game = replay.game();
    Step.End result = resultIn(value.token().toUpperCase(Locale.ROOT));
    if (result == null) {
      return;
    }
    if (!game.isOver()) {
      replay.declare(result);
    } else if (!game.winner().equals(Optional.ofNullable(result.winner()))) {
      String played = game.winner().map(winner -> winner + " won").orElse("it is a draw");
      throw value
          .place()
          .refusal(
              "RE names another result, but by the moves "
                  + played
                  + "; are these the game's rules?");
    }
  }

  /** Null for free text. A win that is neither on the board nor on time counts as a resignation. */
  private static Step.@Nullable End resultIn(String value) {
    Matcher win = WIN.matcher(value);
    if (!win.matches()) {
      return value.matches("0|DRAW|JIGO") ? Step.End.AGREED_DRAW : null;
    }
    Ending ending = win.group(2).matches("T|TIME ?(OUT)?") ? Ending.TIME : Ending.RESIGNATION;
    return new Step.End(ending, SgfValue.markOf(win.group(1)));
  }

  private static String valueOf(Step.End result) {
    Mark winner = result.winner();
    if (winner == null) {
      return "0";
    }
    return SgfValue.colorOf(winner)
        + switch (result.ending()) {
          case RESIGNATION -> "+R";
          case TIME -> "+T";
          case PLAYED_OUT, AGREEMENT -> "+";
        };
  }
}
