package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.variant.Connect6;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetThreatsTest {
  private static final WinStrategy FOUR = new KInARow(4)::winner;

  /** As Caro, on one row: a line does not count if the other side holds both of its ends. */
  private static final WinStrategy UNFLANKED =
      board ->
          board.toString().contains("OXXXXO") || board.toString().contains("XOOOOX")
              ? Optional.empty()
              : FOUR.winner(board);

  /** A position, as a search by sets sees it. */
  private record Seen(GamePath path, SetThreats threats, SearchContext context) {
    static Seen of(WinStrategy rules, GameKnowledge known, Board board, Mark turn) {
      InProgress state = Loops.state(rules, board, turn);
      MeteredRules metered = Loops.metered(state);
      GamePath path = new GamePath(metered, known, true);
      path.reset(state);
      SearchContext context =
          new SearchContext(metered, new TranspositionTable(1 << 16), new MoveRecords(1), known);
      return new Seen(path, SetThreats.of(context, path), context);
    }

    static Seen of(WinStrategy rules, Board board, Mark turn) {
      return of(rules, Loops.learn(rules, new Board(board.rows(), board.cols())), board, turn);
    }

    boolean canWin() {
      return threats.movesToWin() > 0;
    }

    /** The cell of a fork, or -1. */
    int fork() {
      IntList cells = new IntList();
      return threats.findFork(path.side(), cells) ? cells.get(0) : -1;
    }

    /** The moves of a win by threats, or 0. */
    int chain() {
      int score = new ThreatChains(path, threats, context, Scores.MAX_PLY).win(10_000);
      return score == ThreatChains.NO_WIN ? 0 : GamePath.FORESEEN - score;
    }
  }

  @Test
  void theSetsSeeTheWinsAndForksThatTryingEveryCellSees() {
    GameKnowledge known = Loops.learn(FOUR, new Board(6));
    int forks = 0;
    for (int seed = 0; seed < 20; seed++) {
      MoveStrategy random = new RandomMove(seed);
      for (Game real = new Game(new Board(6), FOUR); !real.isOver(); ) {
        Board board = real.board();
        Mark turn = real.turn();
        Seen game = Seen.of(FOUR, known, board, turn);
        assertThat(game.canWin()).isEqualTo(wins(board, turn) > 0);
        if (wins(board, turn) + wins(board, turn.opponent()) == 0) {
          boolean fork =
              board.emptyCells().stream().anyMatch(cell -> wins(board.place(cell, turn), turn) > 1);
          assertThat(game.fork() >= 0).as("%s", board).isEqualTo(fork);
          forks += fork ? 1 : 0;
        }
        real.play(turn, random);
      }
    }
    assertThat(forks).isGreaterThan(20);
  }

  private static long wins(Board board, Mark mark) {
    return board.emptyCells().stream()
        .filter(cell -> FOUR.winner(board.place(cell, mark)).isPresent())
        .count();
  }

  @Test
  void aFullSetCountsOnlyIfTheRulesSaySo() {
    Board flanked = Board.parse("OXXX.O....", 1, 10);
    assertThat(Seen.of(FOUR, flanked, Mark.X).canWin()).isTrue();
    assertThat(Seen.of(UNFLANKED, flanked, Mark.X).canWin()).isFalse();

    Board cramped = Board.parse("O.XX..O...", 1, 10);
    assertThat(Seen.of(FOUR, cramped, Mark.X).fork()).isEqualTo(4);
    assertThat(Seen.of(UNFLANKED, cramped, Mark.X).fork()).isNegative();
  }

  @ParameterizedTest
  @CsvSource({"O.XXX....., 5", ".....XXX.O, 4"})
  void ofTwoBlocksItTakesTheOneThatStopsBothThreats(String row, int block) {
    assertThat(
            Loops.searched(Loops.state(UNFLANKED, Board.parse(row, 1, 10), Mark.O), 500)
                .first()
                .cell())
        .isEqualTo(new Cell(0, block));
  }

  @Test
  void aChainOfThreatsWinsUnlessABlockThreatensBack() {
    Board board =
        Board.parse(
            """
            .........
            OXXX.....
            ....X....
            ....X....
            .........
            .........
            .........
            """);
    WinStrategy five = Gomoku.RULES::winner;
    assertThat(Seen.of(five, board, Mark.X).chain()).isEqualTo(5);
    Board armed = board;
    for (int row = 2; row < 5; row++) {
      armed = armed.place(new Cell(row, 5), Mark.O);
    }
    assertThat(Seen.of(five, armed, Mark.X).chain()).isZero();
  }

  @Test
  void whereATurnHasTwoMovesAChainIsOfDoubleThreats() {
    Game game = GameNotation.fromMoves("j10 a1 s19 k10 j11 a19 s1", new Board(19), new Connect6());
    Board three = game.board().place(new Cell(8, 10), Mark.X).place(new Cell(0, 9), Mark.O);
    GameKnowledge known = GameKnowledge.ofBuiltIn(RuleDescriptor.of(game.rules()), three);
    assertThat(Seen.of(game.rules(), known, three, Mark.X).chain()).isGreaterThan(4);
    Board one = new Board(19).place(new Cell(9, 9), Mark.X);
    assertThat(Seen.of(game.rules(), known, one, Mark.X).chain()).isZero();
  }

  @Test
  void itKeepsToARuleThatForbidsCellsAndStillWins() {
    WinStrategy gravity = new Gravity(new KInARow(4));
    WinStrategy hidden =
        new WinStrategy() {
          @Override
          public Optional<Mark> winner(Board board) {
            return FOUR.winner(board);
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            return gravity.allows(board, cell, mark);
          }
        };
    MoveStrategy bot = new Minimax(hidden, Budget.ofSteps(10_000));
    assertThat(Gomoku.winsOfTwo(new Board(6, 7), gravity, bot, Level.MEDIUM.bot(gravity, 1)))
        .isEqualTo(2);
  }
}
