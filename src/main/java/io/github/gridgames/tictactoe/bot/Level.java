package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;

/**
 * Opponents for people. Their games vary, and their budgets are in steps, so a level is as strong
 * on a slow machine as on a fast one. Like {@link Minimax}, a level plays by the rules of the game
 * that asks it.
 */
public enum Level {
  /** Skill 0. Plays where the action is and takes a win, but often overlooks a threat. */
  EASY(0),
  /** Skill 5. Always wins or blocks at once and has an eye for shape, but does not look ahead. */
  MEDIUM(5),
  /** Skill 13. Looks a few moves ahead. */
  HARD(Skill.HARD),
  /**
   * Skill 20. Plays perfectly on 3x3 and at Connect Four, and elsewhere searches up to 200,000
   * positions a move.
   */
  BEST(Skill.HIGHEST);

  private final int skill;

  Level(int skill) {
    this.skill = skill;
  }

  /**
   * Makes a bot on a finer scale than the levels. On 15x15 each skill takes about two thirds of the
   * points from the one below. It repeats its sequence of choices, within a release.
   *
   * @param skill from 0, which is {@link #EASY}, to 20, which is {@link #BEST}
   * @param rules what wins
   * @param seed any number
   * @return a bot that threads can share
   * @throws IllegalArgumentException if the skill is out of range
   */
  public static MoveStrategy withSkill(int skill, WinStrategy rules, long seed) {
    return new SkillBot("Skill " + skill, Skill.of(skill), rules, seed);
  }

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
    return new SkillBot(name(), Skill.of(skill), rules, seed);
  }
}
