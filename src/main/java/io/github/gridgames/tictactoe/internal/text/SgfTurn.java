package io.github.gridgames.tictactoe.internal.text;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who moves after a node. The rules tell, as turns need not alternate. After the end, and in an
 * illegal line, the players simply take turns, unless PL names one.
 *
 * @param player who moves
 * @param state the game there, or null if it does not go on
 */
public record SgfTurn(Mark player, @Nullable InProgress state) {
  /** The turn at the end of a line, given the way to play it. */
  public static SgfTurn atEndOf(List<SgfNode> line, Supplier<Game> play) {
    Mark recorded = Mark.X;
    for (SgfNode node : line) {
      for (SgfValue value : node.values()) {
        recorded = SgfValue.isMove(value.name()) ? opponentIn(value) : recorded;
        recorded = value.name().equals("PL") ? value.player().orElse(recorded) : recorded;
      }
    }
    return of(() -> play.get().state(), recorded);
  }

  /** The turn one node further, if that is found without playing the whole line again. */
  public Optional<SgfTurn> after(SgfNode node, SgfBoard board) {
    List<SgfValue> changes =
        node.values().stream()
            .filter(value -> SgfGame.PROPERTIES.contains(value.name()))
            .collect(toList());
    if (changes.size() != 1 || !SgfValue.isMove(changes.get(0).name())) {
      return Optional.empty();
    }
    Mark opponent = opponentIn(changes.get(0));
    InProgress before = state;
    if (before == null) {
      return Optional.of(new SgfTurn(opponent, null));
    }
    return board
        .cellOf(changes.get(0))
        .filter(cell -> opponent != player)
        .map(cell -> of(() -> before.play(cell), opponent));
  }

  private static SgfTurn of(Supplier<GameState> play, Mark otherwise) {
    try {
      return play.get() instanceof InProgress state
          ? new SgfTurn(state.turn(), state)
          : new SgfTurn(otherwise, null);
    } catch (IllegalMove | IllegalArgumentException illegal) {
      return new SgfTurn(otherwise, null);
    }
  }

  private static Mark opponentIn(SgfValue move) {
    return SgfValue.markOf(move.name()).opponent();
  }
}
