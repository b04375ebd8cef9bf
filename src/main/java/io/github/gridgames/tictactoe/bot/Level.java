package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;

/**
 * Opponents for people. Their games vary, and their budgets are in steps, so a level is as strong
 * on a slow machine as on a fast one.
 */
public enum Level {
  /** Plays where the action is and takes a win, but often overlooks a threat. */
  EASY,
  /** Always wins or blocks at once and has an eye for shape, but does not look ahead. */
  MEDIUM,
  /** Looks a few moves ahead. */
  HARD,
  /** Perfect on small boards, and thinks for about a fifth of a second on large ones. */
  BEST;

  /**
   * Makes a bot that seeds itself.
   *
   * @param rules what wins
   * @return a bot that threads can share
   */
  public MoveStrategy bot(WinStrategy rules) {
    return bot(rules, SplitMix.freshSeed());
  }

  /**
   * Makes a bot that repeats its sequence of choices, within a release.
   *
   * @param rules what wins
   * @param seed any number
   * @return a bot that threads can share
   */
  public MoveStrategy bot(WinStrategy rules, long seed) {
    return new LevelBot(this, requireNonNull(rules, "rules"), new RandomStreams(seed));
  }
}
