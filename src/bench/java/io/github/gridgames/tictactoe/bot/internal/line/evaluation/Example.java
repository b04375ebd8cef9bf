package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.RecordedGame.SIZE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.RecordedGame.Move;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A position for the {@link Network} to learn from. Cells count row by row.
 *
 * @param game the cells played, of which the first {@code ply} are on the board
 * @param head the number of the {@link Head} that reads it
 * @param flags as {@link Head#flagsOf} has them
 * @param moves the cells that a search chooses among; none if all of them lose
 * @param best its choice
 * @param target the mover's expected points
 */
record Example(
    List<Integer> game, int ply, int head, int flags, BitSet moves, int best, float target) {
  /** Replays a game on a blank position, which it leaves blank. */
  static List<Example> of(RecordedGame recorded, Position position) {
    List<Integer> game = recorded.moves().stream().map(Move::played).toList();
    List<Example> examples = new ArrayList<>();
    recorded.replay(
        position,
        (move, target) ->
            examples.add(
                new Example(
                    game,
                    position.ply(),
                    Head.numberOf(position),
                    Head.flagsOf(position),
                    Scores.isLoss(move.score()) ? new BitSet(0) : movesOf(position, move.best()),
                    move.best(),
                    (float) target)));
    return examples;
  }

  private static BitSet movesOf(Position position, int best) {
    BitSet moves = new BitSet(SIZE * SIZE);
    moves.set(best);
    if (Tactics.isThreatened(position)) {
      for (int defense : LikelyMoves.of(position)) {
        moves.set(RecordedGame.numberOf(position, defense));
      }
    } else {
      for (int cell : position.listNearPlay(new IntList()).toArray()) {
        moves.set(RecordedGame.numberOf(position, cell), position.allows(cell, position.side()));
      }
    }
    return moves;
  }
}
