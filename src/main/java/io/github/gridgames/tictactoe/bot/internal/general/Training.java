package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patch;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternFit;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RuleStudy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * A stage in the training of patterns from one start. Immutable.
 *
 * @param known null until it has been needed, and for stored patterns
 * @param fit never changed, but copied; null for stored patterns, which keep less of it
 */
public record Training(
    InProgress start,
    long seed,
    long games,
    Patterns patterns,
    @Nullable GameKnowledge known,
    @Nullable PatternFit fit) {
  /** Plays and fits until the meter runs out. */
  public Training more(Meter meter) {
    Board board = start.board();
    if (PatternFit.bytesFor(board) > meter.memory()) {
      throw new IllegalArgumentException(
          ("Training on a board of " + board.rows() + "x" + board.cols() + " needs ")
              + (PatternFit.bytesFor(board) + " bytes, but the budget allows " + meter.memory())
              + "; call Budget.withMemory");
    }
    RuleDescriptor rule = RuleDescriptor.of(start.rules());
    GameKnowledge studied = known;
    PatternFit more = fit == null ? null : fit.copy();
    if (studied == null || more == null) {
      // A later state may show more symmetry than the game has, or have a history that matters.
      RuleStudy study = new RuleStudy(rule, start.start(), Patch.around(board));
      PatternLayout layout = study.layout(meter);
      if (layout == null) {
        return this;
      }
      studied = rule.isBuiltIn() ? GameKnowledge.ofBuiltIn(rule, board) : study.knowledge();
      more = games > 0 ? new PatternFit(patterns, games) : new PatternFit(layout);
    }
    SelfPlay play = new SelfPlay(meter, start, studied, more, games, seed);
    play.train(meter);
    return new Training(start, seed, play.games(), more.patterns(), studied, more);
  }
}
