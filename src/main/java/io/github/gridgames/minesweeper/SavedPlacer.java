package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.solver.LuckyPlacer;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.minesweeper.solver.Reason;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The words of a saved game that say which placer it had. To make the solver's two placers again,
 * this is the one class outside the solver that knows them. No budget is saved, so that a text
 * cannot decide how long a click may take.
 */
final class SavedPlacer {
  private static final String RANDOM = "random";
  private static final String NO_GUESS = "no-guess";
  private static final String LUCKY = "lucky";
  private static final String OWN = "own";
  private static final String MOVING = "moving";
  private static final String GRADE = "grade";
  private static final String SEED = "seed";

  /**
   * Stands for a placer that a text cannot hold, and that was not passed. The reader makes sure
   * that no click needs it, and it is saved again as it was.
   *
   * @param moving whether it had a {@link MinePlacer#mover()}
   */
  record Missing(boolean moving) implements MinePlacer {
    @Override
    public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
      throw refusal();
    }

    @Override
    public Optional<Mover> mover() {
      Mover refusing =
          (view, mines, cells) -> {
            throw refusal();
          };
      return moving ? Optional.of(refusing) : Optional.empty();
    }

    IllegalStateException refusal() {
      return new IllegalStateException(
          "This game was opened without its placer; pass it to MinesweeperNotation.read");
    }
  }

  private SavedPlacer() {}

  static String write(MinePlacer placer, boolean moving) {
    if (placer instanceof RandomPlacer random) {
      FirstClick rule = random.promisesOpening() ? FirstClick.OPENING : FirstClick.SAFE_CELL;
      return RANDOM + " " + wordFor(rule) + writeSeed(random.seed());
    }
    if (placer instanceof NoGuessPlacer noGuess) {
      String grade =
          noGuess.grade().map(hardest -> " " + GRADE + " " + wordFor(hardest)).orElse("");
      return NO_GUESS + grade + writeSeed(noGuess.seed());
    }
    if (placer instanceof LuckyPlacer lucky) {
      return LUCKY + writeSeed(lucky.seed());
    }
    return moving ? OWN + " " + MOVING : OWN;
  }

  private static String writeSeed(OptionalLong seed) {
    return seed.isPresent() ? " " + SEED + " " + seed.getAsLong() : "";
  }

  /** Such as {@code safe-cell} for {@code SAFE_CELL}. */
  static String wordFor(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static MinePlacer read(Text text, Words words, boolean namesSolverPlacers) {
    if (words.accept(OWN)) {
      return new Missing(words.accept(MOVING));
    }
    if (words.accept(RANDOM)) {
      FirstClick rule = readOneOf(words, EnumSet.allOf(FirstClick.class));
      return words.accept(SEED)
          ? new RandomPlacer(readSeed(text, words), rule)
          : new RandomPlacer(rule);
    }
    if (!namesSolverPlacers) {
      throw words.unexpected("'random' or 'own'");
    }
    if (words.accept(LUCKY)) {
      return words.accept(SEED) ? new LuckyPlacer(readSeed(text, words)) : new LuckyPlacer();
    }
    if (!words.accept(NO_GUESS)) {
      throw words.unexpected("'random', 'no-guess', 'lucky' or 'own'");
    }
    Set<Reason> grades = EnumSet.range(Reason.ONE_NUMBER, Reason.MINE_TOTAL);
    Reason grade = words.accept(GRADE) ? readOneOf(words, grades) : null;
    NoGuessPlacer placer =
        words.accept(SEED) ? new NoGuessPlacer(readSeed(text, words)) : new NoGuessPlacer();
    return grade == null ? placer : placer.withGrade(grade);
  }

  private static <E extends Enum<E>> E readOneOf(Words words, Set<E> constants) {
    StringJoiner expected = new StringJoiner("' or '", "'", "'");
    for (E constant : constants) {
      if (words.accept(wordFor(constant))) {
        return constant;
      }
      expected.add(wordFor(constant));
    }
    throw words.unexpected(expected.toString());
  }

  private static long readSeed(Text text, Words words) {
    try {
      long seed = Long.parseLong(text.substring(words.start(), words.end()));
      words.advance();
      return seed;
    } catch (NumberFormatException notALong) {
      throw words.unexpected("a seed, which is a whole number of 64 bits");
    }
  }

  /**
   * Whether a passed placer keeps the game of the kind that was saved. Version 3 wrote {@code own}
   * for the solver's placers too, so that word rules out only a {@link RandomPlacer}.
   */
  static boolean isSameKind(MinePlacer saved, MinePlacer passed, boolean passedMoves) {
    return saved instanceof Missing missing
        ? missing.moving() == passedMoves && !(passed instanceof RandomPlacer)
        : saved.getClass() == passed.getClass();
  }
}
