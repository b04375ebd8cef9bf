package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.variant.Connect6;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreatChainsTest {
  private static final Connect6 RULES = new Connect6();

  /** The first move of a chain that so much effort finds. */
  private static Optional<Cell> chainFrom(InProgress state, int effort) {
    MeteredRules rules = Loops.metered(state);
    GameKnowledge known = GameKnowledge.ofBuiltIn(rules.rule(), state.board());
    SearchContext context =
        new SearchContext(rules, new TranspositionTable(1 << 16), new MoveRecords(1), known);
    GamePath path = new GamePath(rules, known, true);
    path.reset(state);
    ThreatChains chains =
        new ThreatChains(path, SetThreats.of(context, path), context, Scores.MAX_PLY);
    return chains.win(effort) == ThreatChains.NO_WIN
        ? Optional.empty()
        : Optional.of(rules.cellAt(chains.firstMove()));
  }

  private static InProgress after(String moves) {
    return (InProgress) GameNotation.fromMoves(moves, new Board(19), RULES).state();
  }

  @Test
  void threeStonesInATriangleWinWithLittleEffortUnlessTheyAreHemmedIn() {
    assertThat(chainFrom(after("j10 a1 s19 k10 j11 a19 s1"), 32)).isPresent();
    assertThat(chainFrom(after("j10 i10 j9 k10 j11 l9 i12"), 5_000)).isEmpty();
  }

  @Test
  void aChainWinsAgainstEveryDefense() {
    int longChains = 0;
    for (int seed = 0; seed < 24; seed++) {
      InProgress start = huddle(new Random(seed));
      boolean quiet =
          threats(start.board(), Mark.X).isEmpty() && threats(start.board(), Mark.O).isEmpty();
      if (quiet && chainFrom(start, 500).isPresent()) {
        longChains += turnsToWin(start) > 2 ? 1 : 0;
      }
    }
    assertThat(longChains).isGreaterThan(5);
  }

  /** X is to move, with five marks in the middle, and O's six anywhere. */
  private static InProgress huddle(Random random) {
    Game game = new Game(new Board(11), RULES);
    while (game.moves().size() < 11) {
      int margin = game.turn() == Mark.X ? 3 : 0;
      Cell cell =
          new Cell(random.nextInt(margin, 11 - margin), random.nextInt(margin, 11 - margin));
      if (game.board().isEmpty(cell)) {
        game.play(cell);
      }
    }
    return (InProgress) game.state();
  }

  /** Follows the chain against every pair of blocks, and fails if the defender gets away. */
  private static int turnsToWin(InProgress state) {
    Mark attacker = state.turn();
    if (!threats(state.board(), attacker).isEmpty()) {
      return 1;
    }
    InProgress half = (InProgress) state.play(chainFrom(state, 20_000).orElseThrow());
    InProgress next = (InProgress) half.play(chainFrom(half, 20_000).orElseThrow());
    assertThat(threats(next.board(), attacker.opponent())).isEmpty();
    List<List<Cell>> threats = threats(next.board(), attacker);
    List<Cell> gaps = threats.stream().flatMap(List::stream).distinct().toList();
    int longest = 1;
    for (int i = 0; i < gaps.size(); i++) {
      Cell one = gaps.get(i);
      assertThat(threats).anyMatch(threat -> !threat.contains(one));
      for (Cell other : gaps.subList(0, i)) {
        if (threats.stream().allMatch(threat -> threat.contains(one) || threat.contains(other))) {
          longest = Math.max(longest, turnsToWin((InProgress) next.play(one).play(other)));
        }
      }
    }
    assertThat(gaps).isNotEmpty();
    return 1 + longest;
  }

  /** The gaps of each line of six that one turn could fill. */
  private static List<List<Cell>> threats(Board board, Mark mark) {
    List<List<Cell>> threats = new ArrayList<>();
    for (Cell first : new Board(board.rows(), board.cols()).emptyCells()) {
      for (Cell step : Adjacency.AROUND.steps().subList(4, 8)) {
        List<Cell> gaps =
            IntStream.range(0, 6)
                .mapToObj(i -> first.plus(i * step.row(), i * step.col()))
                .filter(cell -> !board.holds(cell, mark))
                .toList();
        if (gaps.size() <= 2 && gaps.stream().allMatch(board::isEmpty)) {
          threats.add(gaps);
        }
      }
    }
    return threats;
  }

  @Test
  void turnsTooLongToListStillGetAMoveWithinTheSteps() {
    Variant fourAtATime =
        new Variant() {
          @Override
          public Optional<Mark> winner(Board board) {
            return new KInARow(9).winner(board);
          }

          @Override
          public Mark turnAfter(InProgress state, Cell cell, Board after) {
            return state.movesInTurn() == 3 ? state.turn().opponent() : state.turn();
          }
        };
    Game game = new Game(new Board(13), fourAtATime);
    Minimax bot = new Minimax(fourAtATime, Budget.ofSteps(60_000));
    while (game.moves().size() < 10) {
      game.play(game.turn(), bot);
    }
    assertThat(game.board().count(Mark.X)).isEqualTo(6);
  }
}
