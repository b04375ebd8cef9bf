package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.Difficulty;
import java.util.Locale;

/** The three classic boards, with names to print. */
enum Preset {
  BEGINNER(Difficulty.BEGINNER),
  INTERMEDIATE(Difficulty.INTERMEDIATE),
  EXPERT(Difficulty.EXPERT);

  private final Difficulty difficulty;

  Preset(Difficulty difficulty) {
    this.difficulty = difficulty;
  }

  Difficulty difficulty() {
    return difficulty;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
