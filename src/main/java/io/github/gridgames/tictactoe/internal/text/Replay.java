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
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.variant.Connect6;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a text's game through the rules, and refuses the text at the place where they object. */
final class Replay {
  private final Recorder recorder;
  private final Game game;
  private int plies;
  private boolean dropsSpareStone;

  /** Whom the rules have just skipped, which a text may spell out as a pass or leave out. */
  private @Nullable Mark skipped;

  /** Who has just ended the game with the first stone of a turn of two. */
  private @Nullable Mark withSpareStone;

  /** The refusal of a foul, which is due only if another move follows it. */
  private @Nullable Supplier<IllegalArgumentException> foul;

  /** The place is that of the part of the text that describes the start. */
  Replay(Recorder recorder, Place place, Board start, WinStrategy rules, Mark first) {
    this.recorder = recorder;
    try {
      game = recorder.start(start, rules, first);
    } catch (IllegalArgumentException impossible) {
      throw place.refusal("this game cannot be. " + impossible.getMessage());
    }
    skipped = hasTurn(first.opponent()) ? first : null;
  }

  Replay(Recorder recorder, Game game) {
    this.recorder = recorder;
    this.game = game;
  }

  /** Other programs record both stones of Connect6's last turn, even where the first one wins. */
  Replay droppingSpareStone() {
    dropsSpareStone = RuleDescriptor.of(game.rules()).isConnect6();
    return this;
  }

  Game game() {
    return game;
  }

  boolean hasJustSkipped() {
    return skipped != null;
  }

  /** Whether the game goes on, and the next move or pass cannot be this player's. */
  boolean isOutOfTurn(Mark player) {
    return hasTurn(player.opponent()) && player != skipped;
  }

  /** Ends the game as the text declares, unless the moves have ended it: then both must agree. */
  void declare(Step.End result, String name, Place place) {
    if (!game.isOver()) {
      recorder.take(game, result);
    } else if (!game.winner().equals(Optional.ofNullable(result.winner()))) {
      String played = game.winner().map(winner -> winner + " won").orElse("it is a draw");
      throw place.refusal(
          name + " names another result, but by the moves " + played + "; are the rules right?");
    }
  }

  /** Plays, or passes for null, for whoever is next. The name is what a message calls the move. */
  void play(@Nullable Cell cell, String name, Place place) {
    Mark next = hasTurn(Mark.O) || withSpareStone == Mark.O ? Mark.O : Mark.X;
    Step.Ply pass = new Step.Pass(skipped == null ? next : skipped);
    play(cell == null ? pass : new Step.Move(next, cell), name, place, /* mayBeAFoul= */ false);
  }

  /**
   * Plays a move that names its player. Over the board a renju foul is played and loses, so as the
   * last move of another program's record it becomes Black's resignation.
   */
  void play(Step.Ply ply, String name, Place place, boolean mayBeAFoul) {
    if (foul != null) {
      throw foul.get();
    }
    try {
      apply(ply);
    } catch (IllegalMove illegal) {
      String reason = "move " + (plies + 1) + ", " + name + ", is illegal. " + illegal.getMessage();
      if (!(mayBeAFoul && ply instanceof Step.Move move && isFoul(move.cell(), illegal))) {
        throw place.refusal(reason);
      }
      foul = () -> place.refusal(reason);
      game.resign(Mark.X);
    }
  }

  private void apply(Step.Ply ply) {
    if (ply instanceof Step.Pass && ply.player() == skipped) {
      skipped = null;
    } else if (ply instanceof Step.Move spare
        && ply.player() == withSpareStone
        && game.board().isEmpty(spare.cell())) {
      withSpareStone = null;
    } else {
      boolean isFirstOfTwo = dropsSpareStone && new Connect6().movesLeftInTurn(game.state()) == 2;
      recorder.take(game, ply);
      withSpareStone = isFirstOfTwo && game.isOver() ? ply.player() : null;
      // A pass that ends the game may do so because the opponent has to pass too.
      boolean skips =
          ply instanceof Step.Move move
              ? move.skipsOpponentIn(game.state())
              : game.isOver() && game.rules().passesWhenStuck();
      skipped = skips ? ply.player().opponent() : null;
    }
    plies++;
  }

  /** Where renju has skipped Black, every empty cell is a foul. */
  private boolean isFoul(Cell cell, IllegalMove illegal) {
    RuleDescriptor rule = RuleDescriptor.of(game.rules());
    return rule.kind() == RuleDescriptor.Kind.RENJU
        && !rule.gravity()
        && (illegal instanceof ForbiddenMove
            || (skipped != null && illegal instanceof NotYourTurn && game.board().isEmpty(cell)));
  }

  private boolean hasTurn(Mark player) {
    return game.state() instanceof InProgress state && state.turn() == player;
  }
}
