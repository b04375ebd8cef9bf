package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The saved game, as docs/formats.md specifies it. */
public final class SavedGame {
  private static final String KIND = "tictactoe";
  private static final String OWN = "own";
  private static final int VERSION = 3;

  /** The results that moves cannot show. */
  private static final List<Step.End> DECLARED =
      List.of(
          new Step.End(Ending.RESIGNATION, Mark.X),
          new Step.End(Ending.RESIGNATION, Mark.O),
          new Step.End(Ending.TIME, Mark.X),
          new Step.End(Ending.TIME, Mark.O),
          Step.End.AGREED_DRAW);

  private final Text text;
  private final Words words;

  public SavedGame(CharSequence source) {
    this.text = new Text(source, MoveText.MAX_LENGTH);
    this.words = new Words(text);
  }

  public static String write(GameRecord game) {
    Board start = game.start();
    StringBuilder out = new StringBuilder(Words.header(KIND, VERSION));
    out.append("size ").append(start.rows()).append('x').append(start.cols()).append('\n');
    out.append("rules ").append(RuleText.write(game.rules()).orElse(OWN)).append('\n');
    out.append("first ").append(game.first()).append('\n');
    if (!game.startsEmpty()) {
      out.append("start\n").append(start).append('\n');
    }
    out.append("moves");
    game.plies().forEach(ply -> Words.append(out, MoveText.nameOf(ply, start)));
    out.append("\nresult ").append(resultOf(game.state())).append('\n');
    return Text.written(out, MoveText.MAX_LENGTH, "A saved game");
  }

  public Game read(@Nullable WinStrategy givenRules, Recorder recorder) {
    int version = words.expectHeader(KIND, VERSION);
    words.expect("size");
    Words.Size size =
        words.nextSize(BoardDiagram.MAX_SIDE, BoardDiagram.MAX_SIDE * BoardDiagram.MAX_SIDE);
    words.expect("rules");
    int rulesOffset = words.start();
    WinStrategy rules = readRules(givenRules);
    words.expect("first");
    Mark first = words.is("X") ? Mark.X : Mark.O;
    if (!words.accept(first.name())) {
      throw words.unexpected("X or O");
    }
    int startOffset = words.is("start") ? words.start() : rulesOffset;
    Board start = words.accept("start") ? readStart(size) : new Board(size.rows(), size.cols());
    Replay replay = new Replay(recorder, new Place(text, startOffset), start, rules, first);
    Game game = replay.game();
    words.expect("moves");
    MoveText moves = new MoveText(text, MoveText.Names.LETTERS, game::board, replay::play);
    moves.read(words.start(), words.skipTo("result"));
    words.expect("result");
    for (Step.End declared : DECLARED) {
      if (!game.isOver() && words.is(wordFor(declared))) {
        recorder.take(game, declared);
      }
    }
    // Before version 3, and under a variant in version 3, a save may call a skipped turn a draw.
    boolean wasADraw = version < 3 || RuleDescriptor.of(rules).isVariant();
    if (wasADraw && replay.hasJustSkipped() && !game.isOver() && words.is("draw")) {
      game.agreeDraw();
      words.expectLast("draw");
    } else {
      words.expectLast(resultOf(game.state()));
    }
    return game;
  }

  private WinStrategy readRules(@Nullable WinStrategy given) {
    int offset = words.start();
    if (words.accept(OWN)) {
      if (given == null) {
        String advice = "pass them to GameNotation.read(text, rules)";
        throw text.error(offset, "the game was saved with a user's own rules; " + advice);
      }
      return given;
    }
    WinStrategy saved = RuleText.read(words, 0, /* isSaved= */ true);
    if (given != null && !RuleDescriptor.of(saved).isSameGameAs(RuleDescriptor.of(given))) {
      throw text.error(
          offset, "the game was saved with the rules " + saved + ", not with " + given);
    }
    return given != null ? given : saved;
  }

  private Board readStart(Words.Size size) {
    int from = words.start();
    String diagram = text.substring(from, text.trimmedEnd(from, words.skipTo("moves")));
    try {
      return Board.parse(diagram, size.rows(), size.cols());
    } catch (UnreadableText within) {
      UnreadableText start = text.error(from, "");
      int column = within.column() + (within.line() == 1 ? start.column() - 1 : 0);
      throw new UnreadableText(start.line() + within.line() - 1, column, within.reason());
    }
  }

  private static String resultOf(GameState state) {
    return GameRecord.endOf(state).map(SavedGame::wordFor).orElse("in-progress");
  }

  private static String wordFor(Step.End result) {
    String outcome = result.winner() == null ? "draw" : result.winner() + "-won";
    return switch (result.ending()) {
      case PLAYED_OUT -> outcome;
      case RESIGNATION -> outcome + "-by-resignation";
      case TIME -> outcome + "-on-time";
      case AGREEMENT -> outcome + "-by-agreement";
    };
  }
}
