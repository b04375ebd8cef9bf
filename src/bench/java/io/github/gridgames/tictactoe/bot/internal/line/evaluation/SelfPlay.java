package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.RecordedGame.SIZE;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.Arena;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.line.Searches;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.RecordedGame.Move;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.VcfSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The search's games against itself under one rule, from random openings. */
final class SelfPlay {
  private static final int MAX_MOVES = 120;
  private static final int MEMORY = 2 << 20;

  /** Slips bring in the kind of position that a search meets, but good play does not. */
  private static final double SLIP_CHANCE = 0.06;

  /** A side that leads by this score slips more often, which keeps games open. */
  private static final int LEAD = 200;

  private static final double LEADERS_SLIP_CHANCE = 0.25;
  private static final int SLIP_CHOICES = 8;

  private final Arena arena;
  private final Pruning pruning;
  private final int steps;
  private final Workspace workspace;

  SelfPlay(Arena arena, Evaluation.Factory evaluations, Pruning pruning, int steps) {
    this.pruning = pruning;
    this.arena = arena;
    this.steps = steps;
    Meter meter = new Meter(Budget.ofSteps(steps).withMemory(MEMORY));
    workspace = new Workspace(RecordedGame.ruleOf(arena), arena.board(), evaluations, meter);
  }

  /** Ends once the rest is plain tactics. */
  RecordedGame play(long seed) {
    SplitMix random = new SplitMix(seed);
    Game game = opening(random);
    List<Move> moves = new ArrayList<>();
    game.moves().forEach(cell -> moves.add(Move.unsearched(RecordedGame.numberOf(cell))));
    while (!game.isOver() && moves.size() < MAX_MOVES) {
      Optional<Move> move = move(game, random);
      move.ifPresent(moves::add);
      if (move.isEmpty() || move.get().winsByFours()) {
        break;
      }
      game.play(RecordedGame.cellOf(move.get().played()));
    }
    return new RecordedGame(arena, moves);
  }

  private Game opening(SplitMix random) {
    Game game = arena.after(List.of());
    int spread = 4 + random.nextInt(4);
    int top = random.nextInt(SIZE - spread + 1);
    int left = random.nextInt(SIZE - spread + 1);
    for (int marks = 1 + random.nextInt(6); game.moves().size() < marks; ) {
      Cell cell = new Cell(top + random.nextInt(spread), left + random.nextInt(spread));
      if (game.board().markAt(cell).isEmpty()) {
        game.play(cell);
      }
    }
    return game;
  }

  private Optional<Move> move(Game game, SplitMix random) {
    Meter meter = new Meter(Budget.ofSteps(steps));
    Position position = workspace.setUp(game.board(), game.turn(), meter);
    if (Tactics.verdict(position) != Tactics.UNDECIDED) {
      return Optional.empty();
    }
    int[] likely = LikelyMoves.of(position);
    int slip =
        RecordedGame.numberOf(
            position, likely[random.nextInt(Math.min(SLIP_CHOICES, likely.length))]);
    if (Tactics.neededBlock(position) != Tactics.NO_CELL) {
      return Optional.of(Move.unsearched(slip));
    }
    VcfSearch vcf = new VcfSearch(position, workspace, meter);
    int chain = vcf.quick();
    if (chain != VcfSearch.NO_WIN) {
      int four = RecordedGame.numberOf(position, workspace.winningMove(position));
      return Optional.of(new Move(four, four, chain, true));
    }
    RootMove found = Searches.best(game, workspace, pruning, meter);
    int score = found.score();
    int best = RecordedGame.numberOf(found.cell());
    boolean slips = random.nextDouble() < (score > LEAD ? LEADERS_SLIP_CHANCE : SLIP_CHANCE);
    return Optional.of(new Move(slips ? slip : best, best, score, false));
  }
}
