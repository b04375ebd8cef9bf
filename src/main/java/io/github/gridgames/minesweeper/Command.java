package io.github.gridgames.minesweeper;

import java.util.Optional;

/**
 * One thing that a player did to a cell.
 *
 * @param action what
 * @param index the cell's row-major index
 */
record Command(Action action, int index) {
  /** The letters are those of the saved game, so they may never change. */
  enum Action {
    REVEAL('r'),
    CHORD('c'),
    FLAG('f');

    private final char letter;

    Action(char letter) {
      this.letter = letter;
    }

    char letter() {
      return letter;
    }
  }

  /** One int, so that a history of millions of commands stays small. */
  int pack() {
    return (index << Byte.SIZE) | action.letter();
  }

  static Command unpack(int packed) {
    return new Command(actionOf((char) (packed & 0xFF)).orElseThrow(), packed >>> Byte.SIZE);
  }

  static Optional<Action> actionOf(char letter) {
    for (Action action : Action.values()) {
      if (action.letter() == letter) {
        return Optional.of(action);
      }
    }
    return Optional.empty();
  }
}
