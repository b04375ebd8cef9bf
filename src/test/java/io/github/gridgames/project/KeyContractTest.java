package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.testkit.VariantContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The kit passes sound games of one's own, and catches a key that leaves something out. */
class KeyContractTest {
  /** Plays as another variant, but claims to read nothing but the board and the turn. */
  private record Forgetful(Variant real, Board startingBoard) implements Variant {
    @Override
    public Optional<Mark> winner(Board board) {
      return real.winner(board);
    }

    @Override
    public boolean allows(InProgress state, Cell cell) {
      return real.allows(state, cell);
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      return real.boardAfter(state, cell);
    }

    @Override
    public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
      return real.winnerAfter(state, cell, after);
    }

    @Override
    public long key(InProgress state) {
      return 0;
    }
  }

  static class ForgetsTheLastMove implements VariantContract {
    @Override
    public Variant rules() {
      return new Forgetful(new Ultimate(), new Board(9));
    }
  }

  static class ForgetsTheAges implements VariantContract {
    @Override
    public Variant rules() {
      return new Forgetful(new Vanishing(3, new ThreeInARow()), new Board(3));
    }
  }

  static class ForgetsThePairs implements VariantContract {
    @Override
    public Variant rules() {
      return new Forgetful(new Pente(), new Board(6));
    }
  }

  static class SoundReversi implements VariantContract {
    @Override
    public Variant rules() {
      return new OwnGames.Reversi(4);
    }
  }

  static class SoundMorris implements VariantContract {
    @Override
    public Variant rules() {
      return new OwnGames.Morris();
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {ForgetsTheLastMove.class, ForgetsTheAges.class, ForgetsThePairs.class})
  void aKeyThatLeavesSomethingOutFails(Class<?> test) {
    assertThat(TestRuns.failures(test).toString()).contains("key() leaves something out");
  }

  @ParameterizedTest
  @ValueSource(classes = {SoundReversi.class, SoundMorris.class})
  void aSoundGamePasses(Class<?> test) {
    assertThat(TestRuns.failures(test)).isEmpty();
  }
}
