package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.NotYourTurn;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a text's game through the rules, and refuses the text at the place where they object. */
final class Replay {
  private final Game game;
  private final RuleDescriptor rule;
  private int plies;

  /** Whether renju has just passed for Black, which a text may spell out or leave out. */
  private boolean passedForBlack;

  /** The refusal of a foul, which is due only if another move follows it. */
  private @Nullable Supplier<IllegalArgumentException> foul;

  /** The place is that of the part of the text that describes the start. */
  Replay(Place place, Board start, WinStrategy rules, Mark first) {
    this(newGame(place, start, rules, first));
    passedForBlack = hasTurn(first.opponent());
  }

  Replay(Game game) {
    this.game = game;
    rule = RuleDescriptor.of(game.rules());
  }

  private static Game newGame(Place place, Board start, WinStrategy rules, Mark first) {
    try {
      return new Game(start, rules, first);
    } catch (IllegalArgumentException impossible) {
      throw place.refusal("this game cannot be. " + impossible.getMessage());
    }
  }

  Game game() {
    return game;
  }

  boolean hasPassedForBlack() {
    return passedForBlack;
  }

  /** Plays, or passes for null, for whoever is next. The name is what a message calls the move. */
  void play(@Nullable Cell cell, String name, Place place) {
    Mark player = (cell == null && passedForBlack) || !hasTurn(Mark.O) ? Mark.X : Mark.O;
    try {
      apply(new Ply(player, cell));
    } catch (IllegalMove illegal) {
      throw refusal(name, place, illegal.getMessage());
    }
  }

  /**
   * Plays a move of another program's record, which names the player. Over the board a renju foul
   * is played and loses, so as the last move it becomes Black's resignation.
   */
  void playRecorded(Ply ply, String name, Place place) {
    if (foul != null) {
      throw foul.get();
    }
    try {
      apply(ply);
    } catch (IllegalMove illegal) {
      if (!isFoul(ply, illegal)) {
        throw refusal(name, place, illegal.getMessage());
      }
      foul = () -> refusal(name, place, illegal.getMessage());
      game.resign(Mark.X);
    }
  }

  IllegalArgumentException refusal(String name, Place place, @Nullable String cause) {
    return place.refusal("move " + (plies + 1) + ", " + name + ", is illegal. " + cause);
  }

  private void apply(Ply ply) {
    Cell cell = ply.cell();
    if (cell != null) {
      game.play(ply.player(), cell);
      passedForBlack = isRenju() && hasTurn(ply.player());
    } else if (passedForBlack && ply.player() == Mark.X) {
      passedForBlack = false;
    } else if (game.turn() == ply.player()) {
      game.pass();
      passedForBlack = isRenju() && ply.player() == Mark.O && game.isOver();
    } else {
      throw new IllegalMove("It is " + game.turn() + "'s turn");
    }
    plies++;
  }

  /** Where renju has passed for Black, every empty cell is a foul. */
  private boolean isFoul(Ply ply, IllegalMove illegal) {
    Cell cell = ply.cell();
    if (cell == null || !isRenju() || rule.gravity()) {
      return false;
    }
    return illegal instanceof ForbiddenMove
        || (passedForBlack
            && illegal instanceof NotYourTurn
            && game.board().markAt(cell).isEmpty());
  }

  private boolean isRenju() {
    return rule.kind() == RuleDescriptor.Kind.RENJU;
  }

  private boolean hasTurn(Mark player) {
    return game.state() instanceof InProgress state && state.turn() == player;
  }
}
