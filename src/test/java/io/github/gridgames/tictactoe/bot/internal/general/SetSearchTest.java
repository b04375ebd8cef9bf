package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.Loops.learn;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetSearchTest {
  private static final WinStrategy FOUR = new KInARow(4)::winner;

  /** As Caro, on one row: a line does not count if the other side holds both of its ends. */
  private static final WinStrategy UNFLANKED =
      board ->
          board.toString().contains("OXXXXO") || board.toString().contains("XOOOOX")
              ? Optional.empty()
              : FOUR.winner(board);

  private static SetGame game(WinStrategy rules, WinningSets sets, Board board, Mark turn) {
    MeteredRules metered = new MeteredRules(RuleDescriptor.of(rules), board, Loops.ample());
    return new SetGame(metered, sets, Loops.state(rules, board, turn), SetGame.MAX_PLY);
  }

  private static SetGame game(WinStrategy rules, Board board, Mark turn) {
    return game(rules, learn(rules, board), board, turn);
  }

  @Test
  void movesPlayedAndUndoneLeaveWhatAFreshLookSees() {
    WinningSets sets = learn(FOUR, new Board(6));
    for (int seed = 0; seed < 20; seed++) {
      Game real = new Game(new Board(6), FOUR);
      MoveStrategy random = new RandomMove(seed);
      SetGame played = game(FOUR, sets, real.board(), Mark.X);
      List<List<Object>> views = new ArrayList<>();
      while (!real.isOver()) {
        views.add(view(played));
        assertThat(view(played)).isEqualTo(view(game(FOUR, sets, real.board(), real.turn())));
        Cell move = random.choose(real.board(), real.turn());
        real.play(move);
        played.play(move.row() * 6 + move.col());
      }
      while (played.ply() > 0) {
        played.undo();
        assertThat(view(played)).isEqualTo(views.get(played.ply()));
      }
    }
  }

  private static List<Object> view(SetGame game) {
    SetPosition position = game.position();
    return List.of(
        position.estimate(game.side()),
        IntStream.of(position.gaps(game.side(), 2)).sorted().boxed().toList(),
        IntStream.range(0, position.size())
            .mapToObj(cell -> position.urgency(game.side(), cell))
            .toList());
  }

  @Test
  void theSetsSeeTheWinsAndForksThatTryingEveryCellSees() {
    WinningSets sets = learn(FOUR, new Board(6));
    int forks = 0;
    for (int seed = 0; seed < 20; seed++) {
      MoveStrategy random = new RandomMove(seed);
      for (Game real = new Game(new Board(6), FOUR); !real.isOver(); ) {
        Board board = real.board();
        Mark turn = real.turn();
        SetGame game = game(FOUR, sets, board, turn);
        assertThat(game.canWinNow()).isEqualTo(wins(board, turn) > 0);
        if (wins(board, turn) + wins(board, turn.opponent()) == 0) {
          boolean fork =
              board.emptyCells().stream().anyMatch(cell -> wins(board.place(cell, turn), turn) > 1);
          assertThat(game.fork(game.side()).exists()).as("%s", board).isEqualTo(fork);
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
    assertThat(game(FOUR, flanked, Mark.X).canWinNow()).isTrue();
    assertThat(game(UNFLANKED, flanked, Mark.X).canWinNow()).isFalse();

    Board cramped = Board.parse("O.XX..O...", 1, 10);
    assertThat(game(FOUR, cramped, Mark.X).fork(0).move()).isEqualTo(4);
    assertThat(game(UNFLANKED, cramped, Mark.X).fork(0).exists()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"O.XXX....., 5", ".....XXX.O, 4"})
  void ofTwoBlocksItTakesTheOneThatStopsBothThreats(String row, int block) {
    assertThat(game(UNFLANKED, Board.parse(row, 1, 10), Mark.O).neededBlock()).isEqualTo(block);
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
    assertThat(new ThreatChains(game(five, board, Mark.X)).win()).isEqualTo(Scores.winAt(5));
    Board armed = board;
    for (int row = 2; row < 5; row++) {
      armed = armed.place(new Cell(row, 5), Mark.O);
    }
    assertThat(new ThreatChains(game(five, armed, Mark.X)).win()).isEqualTo(ThreatChains.NO_WIN);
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
