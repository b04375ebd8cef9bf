package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Version 1 of the saved game, as docs/formats.md specifies it. */
final class SavedGame {
  private static final String KIND = "tictactoe";

  private final Text text;
  private final Words words;

  SavedGame(Text text) {
    this.text = text;
    this.words = new Words(text);
  }

  static String write(Setup setup, History history) {
    Board start = setup.board();
    StringBuilder out = new StringBuilder(Words.header(KIND));
    out.append("size ").append(start.rows()).append('x').append(start.cols()).append('\n');
    out.append("rules ").append(RuleText.write(setup.rules())).append('\n');
    out.append("first ").append(setup.turn()).append('\n');
    if (start.emptyCells().size() < start.rows() * start.cols()) {
      out.append("start\n").append(start).append('\n');
    }
    WrappedWords moves = new WrappedWords(out, "moves");
    for (Cell move : history.moves()) {
      moves.add(MoveText.nameOf(move, start));
    }
    moves.finish();
    return out.append("result ").append(resultOf(history.state())).append('\n').toString();
  }

  Game read(@Nullable WinStrategy givenRules) {
    words.expectHeader(KIND);
    words.expect("size");
    Words.Size size = words.nextSize(Board.MAX_SIDE, Board.MAX_SIDE * Board.MAX_SIDE);
    words.expect("rules");
    int rulesOffset = words.start();
    WinStrategy rules = readRules(givenRules);
    words.expect("first");
    Mark first = readMark();
    int startOffset = words.is("start") ? words.start() : rulesOffset;
    Board start = words.accept("start") ? readStart(size) : new Board(size.rows(), size.cols());
    Game game;
    try {
      game = new Game(start, rules, first);
    } catch (IllegalArgumentException impossible) {
      throw text.error(startOffset, "this game cannot be. " + impossible.getMessage());
    }
    words.expect("moves");
    int movesOffset = words.start();
    new MoveText(text, movesOffset, words.skipTo("result"), start)
        .forEachMove((cell, offset) -> replay(game, cell, offset));
    words.expectResult(resultOf(game.state()));
    return game;
  }

  private WinStrategy readRules(@Nullable WinStrategy given) {
    int offset = words.start();
    Optional<WinStrategy> saved = RuleText.read(words);
    if (given == null) {
      return saved.orElseThrow(
          () ->
              text.error(
                  offset,
                  "the game was saved with a user's own rules; pass them to GameNotation.read(text, rules)"));
    }
    if (saved.isPresent() && !saved.get().equals(given)) {
      throw text.error(
          offset, "the game was saved with the rules " + saved.get() + ", not with " + given);
    }
    return given;
  }

  private Mark readMark() {
    for (Mark mark : Mark.values()) {
      if (words.accept(mark.name())) {
        return mark;
      }
    }
    throw words.unexpected("X or O");
  }

  private Board readStart(Words.Size size) {
    int offset = words.start();
    Board start = BoardDiagram.read(text, offset, words.skipTo("moves"));
    if (start.rows() != size.rows() || start.cols() != size.cols()) {
      throw text.error(
          offset,
          "the start is " + start.rows() + "x" + start.cols() + ", but the size is " + size);
    }
    return start;
  }

  private void replay(Game game, Cell cell, int offset) {
    try {
      game.play(cell);
    } catch (IllegalMove illegal) {
      String move =
          "move " + (game.moves().size() + 1) + ", " + MoveText.nameOf(cell, game.board());
      throw text.error(offset, move + ", is illegal. " + illegal.getMessage());
    }
  }

  private static String resultOf(GameState state) {
    if (state instanceof Won won) {
      return won.winner() + "-won";
    }
    return state instanceof Draw ? "draw" : "in-progress";
  }
}
