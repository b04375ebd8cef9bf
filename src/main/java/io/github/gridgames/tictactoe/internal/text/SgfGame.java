package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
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
  private @Nullable SgfValue result;

  /** Whose turn it is if the players simply take turns, unless PL names one. */
  private Mark recorded = Mark.X;

  /** The first fault of the line. */
  private @Nullable IllegalArgumentException refusal;

  /** Stands before the root. The place is that of the tree. */
  public SgfGame(SgfBoard board, WinStrategy rules, Place tree, Recorder recorder) {
    this.board = board;
    this.rules = rules;
    this.tree = tree;
    this.recorder = recorder;
  }

  /** The root, and a node for each move or pass. */
  public static List<SgfNode> lineOf(GameRecord game) {
    Board empty = new Board(game.start().rows(), game.start().cols());
    SgfBoard board = new SgfBoard(empty, /* isConnect6= */ false, /* hasCapitals= */ false);
    List<SgfValue> root = new ArrayList<>();
    root.add(SgfValue.of("GM", "4"));
    root.add(SgfValue.of("FF", "4"));
    root.add(SgfValue.of("SZ", board.size()));
    RuleText.write(game.rules()).ifPresent(words -> root.add(SgfValue.of("RU", words)));
    GameRecord.endOf(game.state())
        .ifPresent(result -> root.add(SgfValue.of("RE", valueOf(result))));
    for (Mark mark : Mark.values()) {
      for (Cell cell : game.start().cellsOf(mark)) {
        root.add(SgfValue.of("A" + SgfValue.colorOf(mark), board.nameOf(cell)));
      }
    }
    if (!game.startsEmpty() || game.first() != Mark.X) {
      root.add(SgfValue.of("PL", SgfValue.colorOf(game.first())));
    }
    List<SgfNode> line = new ArrayList<>();
    line.add(() -> root);
    for (Step.Ply ply : game.plies()) {
      line.add(board.nodeOf(ply.player(), ply instanceof Step.Move move ? move.cell() : null));
    }
    return line;
  }

  /** Plays the line's next node. Its RE does not count if it tells how another line ended. */
  public SgfGame follow(SgfNode node, boolean resultCounts) {
    for (SgfValue value : node.values()) {
      recorded = value.playerNext().orElse(recorded);
      try {
        if (refusal == null) {
          apply(value, resultCounts);
        }
      } catch (IllegalArgumentException illegal) {
        refusal = illegal;
      }
    }
    return this;
  }

  /** The game of the line so far. Refuses a line that is none. */
  public Game game() {
    if (refusal != null) {
      throw refusal;
    }
    Replay played = replay != null ? replay : start(null);
    if (result != null) {
      Place place = result.place();
      resultIn(result.token()).ifPresent(end -> played.declare(end, "RE", place));
    }
    return played.game();
  }

  /** Who moves next. The rules tell while the game goes on, as turns need not alternate. */
  public Mark turn() {
    try {
      return game().state() instanceof InProgress state ? state.turn() : recorded;
    } catch (IllegalArgumentException illegal) {
      return recorded;
    }
  }

  private void apply(SgfValue value, boolean resultCounts) {
    switch (value.name()) {
      case "B", "W" -> {
        Step.Ply ply = board.plyOf(value);
        replay = replay != null ? replay : start(ply.player());
        String name = value.name() + "[" + value.token() + "]";
        replay.play(ply, name, value.place(), /* mayBeAFoul= */ true);
      }
      case "AB" -> setUp(value, 'X');
      case "AW" -> setUp(value, 'O');
      case "AE" -> setUp(value, '.');
      case "PL" -> giveTurn(value);
      case "RE" -> result = resultCounts ? value.agreeingWith(result) : result;
      default -> {}
    }
  }

  /** Without PL the first move tells who begins, and without one the counts do. */
  private Replay start(@Nullable Mark mover) {
    Board empty = board.empty();
    Board start =
        setup == null ? empty : Board.parse(new String(setup), empty.rows(), empty.cols());
    Mark byCounts = start.count(Mark.X) > start.count(Mark.O) ? Mark.O : Mark.X;
    Mark turn = first != null ? first : mover != null ? mover : byCounts;
    return new Replay(recorder, tree, start, rules, turn).droppingSpareStone();
  }

  /** Fills a point, or a rectangle given by two corners, as in {@code aa:cc}. */
  private void setUp(SgfValue value, char symbol) {
    String points = value.token();
    if (points.isEmpty()) {
      return;
    }
    if (replay != null) {
      throw value.refusal(value.name() + " changes the board after the first move");
    }
    int colon = points.indexOf(':');
    Cell from = board.read(colon < 0 ? points : points.substring(0, colon), value);
    Cell to = board.read(points.substring(colon + 1), value);
    if (to.row() < from.row() || to.col() < from.col()) {
      throw value.refusal("a rectangle must run from its top left to its bottom right");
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

  private void giveTurn(SgfValue value) {
    Mark player = value.playerNext().orElseThrow(() -> value.refusal("PL must be B or W"));
    if (replay == null) {
      first = player;
    } else if (replay.isOutOfTurn(player)) {
      throw value.refusal("PL changes the turn after the first move");
    }
  }

  /** Empty for free text. A win that is not on time counts as a resignation. */
  private static Optional<Step.End> resultIn(String text) {
    String value = text.toUpperCase(Locale.ROOT);
    Matcher win = WIN.matcher(value);
    if (!win.matches()) {
      return value.matches("0|DRAW|JIGO") ? Optional.of(Step.End.AGREED_DRAW) : Optional.empty();
    }
    Ending ending = win.group(2).matches("T|TIME ?(OUT)?") ? Ending.TIME : Ending.RESIGNATION;
    return Optional.of(new Step.End(ending, SgfValue.markOf(win.group(1))));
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
