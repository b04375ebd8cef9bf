package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;

/** Plays a text's game through the rules, and refuses the text at the place where they object. */
final class Replay {
  /**
   * A move as a text gives it.
   *
   * @param player who moves
   * @param cell where
   * @param name what a message calls it
   * @param offset its place in the text
   */
  record Move(Mark player, Cell cell, String name, int offset) {}

  private final Text text;
  private final Game game;

  /** The offset is that of the part of the text that describes the start. */
  Replay(Text text, int offset, Board start, WinStrategy rules, Mark first) {
    this.text = text;
    try {
      game = new Game(start, rules, first);
    } catch (IllegalArgumentException impossible) {
      throw text.error(offset, "this game cannot be. " + impossible.getMessage());
    }
  }

  Game game() {
    return game;
  }

  /** Plays for whoever has the turn. */
  void play(Cell cell, int offset) {
    try {
      game.play(cell);
    } catch (IllegalMove illegal) {
      throw refusal(MoveText.nameOf(cell, game.board()), offset, illegal);
    }
  }

  /**
   * Plays another program's record. Over the board a renju foul is played and loses, so as the last
   * move it becomes Black's resignation.
   */
  void playRecord(List<Move> moves) {
    RuleDescriptor rule = RuleDescriptor.of(game.rules());
    boolean forbidsOnlyFouls = rule.kind() == RuleDescriptor.Kind.RENJU && !rule.gravity();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      try {
        game.play(move.player(), move.cell());
      } catch (IllegalMove illegal) {
        if (!(illegal instanceof ForbiddenMove && forbidsOnlyFouls && i == moves.size() - 1)) {
          throw refusal(move.name(), move.offset(), illegal);
        }
        game.resign(move.player());
      }
    }
  }

  private UnreadableText refusal(String name, int offset, IllegalMove illegal) {
    String move = "move " + (game.moves().size() + 1) + ", " + name;
    return text.error(offset, move + ", is illegal. " + illegal.getMessage());
  }
}
