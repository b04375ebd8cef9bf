package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import java.util.Optional;

/** Makes the state in which a game begins. */
final class Setup {
  private Setup() {}

  @SuppressWarnings("ReferenceEquality") // An equal board may be the rules' own choice.
  static GameState usualStart(WinStrategy rules) {
    Board board = startingBoard(rules);
    try {
      return start(board, rules, Mark.X);
    } catch (IllegalArgumentException refused) {
      if (board == Board.CLASSIC) {
        throw refused;
      }
      throw new IllegalStateException(
          "The win strategy refuses its own starting board: " + refused.getMessage(), refused);
    }
  }

  /** X on an empty board and on the rules' own, and else whoever the rules say. */
  static Mark turnOn(Board board, WinStrategy rules) {
    int crosses = requireNonNull(board, "start").count(Mark.X);
    int noughts = board.count(Mark.O);
    if (crosses + noughts == 0 || board.equals(startingBoard(rules))) {
      return Mark.X;
    }
    Optional<Mark> turn = Answers.ask(() -> CheckedRules.of(rules).variant().turnOn(board));
    return turn.orElseThrow(
        () ->
            new IllegalArgumentException(
                ("The board has " + crosses + " X and " + noughts + " O, which does not show whose")
                    + " turn it is if X went first; pass the turn to allow any counts"));
  }

  static GameState start(Board board, WinStrategy rules, Mark turn) {
    requireNonNull(board, "start");
    requireNonNull(turn, "turn");
    try {
      CheckedRules.of(rules).variant().checkStart(board, turn);
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
    return uncheckedStart(board, rules, turn);
  }

  /** As {@link #start}, whether or not the position can be. */
  static GameState uncheckedStart(Board board, WinStrategy rules, Mark turn) {
    return Answers.ask(() -> InProgress.first(CheckedRules.of(rules), board, turn));
  }

  private static Board startingBoard(WinStrategy rules) {
    return Answers.ask(requireNonNull(rules, "rules")::startingBoard);
  }
}
