package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns other rules around: whoever would win loses, a player who is stuck included. The deciding
 * line is then the loser's. The legal moves stay the same, and a game plays a {@link Variant}
 * inside it in full. Nobody may pass, as the game is about having to move. Immutable.
 *
 * @param rules the rules to turn around
 */
public record Misere(WinStrategy rules) implements RuleWrapper {
  /**
   * Creates the rule.
   *
   * @param rules the rules to turn around
   */
  public Misere {
    requireNonNull(rules, "rules");
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return turnedAround(rules.winner(board));
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return turnedAround(rules.winnerAfter(board, move));
  }

  @Override
  public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return turnedAround(rules.winnerWhenStuck(board, stuck));
  }

  @Override
  public Variant asVariant() {
    return new TurnedAround(this, Answers.fromRules(rules.asVariant()));
  }

  private static Optional<Mark> turnedAround(Optional<Mark> winner) {
    return Answers.fromRules(winner).map(Mark::opponent);
  }

  /** Passes on what is asked about a state. */
  private static final class TurnedAround extends PlainVariant {
    private final Variant inner;

    TurnedAround(Misere misere, Variant inner) {
      super(misere, Reads.of(inner));
      this.inner = inner;
    }

    @Override
    public boolean allows(InProgress state, Cell cell) {
      return inner.allows(state, cell);
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      return inner.boardAfter(state, cell);
    }

    @Override
    public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
      return turnedAround(inner.winnerAfter(state, cell, after));
    }

    @Override
    public Mark turnAfter(InProgress state, Cell cell, Board after) {
      return inner.turnAfter(state, cell, after);
    }

    @Override
    public List<Cell> legalMoves(InProgress state) {
      return inner.legalMoves(state);
    }

    @Override
    public String whyForbidden(InProgress state, Cell cell) {
      return inner.whyForbidden(state, cell);
    }

    @Override
    public long key(InProgress state) {
      return inner.key(state);
    }

    @Override
    public Map<String, Object> details(GameState state) {
      return inner.details(state);
    }

    @Override
    public void checkStart(Board board, Mark turn) {
      inner.checkStart(board, turn);
    }

    @Override
    public Optional<Mark> turnOn(Board board) {
      return inner.turnOn(board);
    }
  }
}
