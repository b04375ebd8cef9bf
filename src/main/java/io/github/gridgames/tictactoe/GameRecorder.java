package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.text.GameRecord;
import io.github.gridgames.tictactoe.internal.text.Recorder;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The formats' way to a game's steps, which are not public. Thread-safe. */
final class GameRecorder implements Recorder {
  /** The games of one text share equal steps, which would else be a third of their size. */
  private final Map<Step, Step> steps = Collections.synchronizedMap(new HashMap<>());

  /** Takes one snapshot, so other threads may go on playing. */
  static GameRecord recordOf(Game game) {
    History history = requireNonNull(game, "game").history();
    return new GameRecord(history.steps(), history.state());
  }

  @Override
  public Game start(Board board, WinStrategy rules, Mark first) {
    return PlainVariant.needsState(rules.asVariant())
        ? Game.from(Setup.uncheckedStart(board, rules, first))
        : new Game(board, rules, first);
  }

  @Override
  public void take(Game game, Step step) {
    if (step instanceof Step.Pass pass && PlainVariant.needsState(game.rules().asVariant())) {
      game.pass(pass.player());
    } else {
      game.take(steps.computeIfAbsent(step, first -> first));
    }
  }
}
