package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelevanceZoneTest {
  @ParameterizedTest
  @CsvSource({"4, h8", "5, h8 a1 i8 a15 i9", "5, h8 g8 i9 a15 h10 o1 j8"})
  void everyMoveOutsideTheZoneLoses(int k, String moves) {
    WinStrategy rules = new KInARow(k);
    Board board = Gomoku.board(moves);
    Position position = Positions.workspace(rules, board).setUp(board, Mark.O, Positions.ample());
    BitSet zone =
        new RelevanceZone(position, new MoveLists(position, Positions.workspace(rules, board)))
            .find(Positions.ample())
            .orElseThrow();
    Solver solver = new Solver(rules, Endgames.AMPLE);
    assertThat(board.emptyCells().stream().filter(cell -> !zone.get(position.grid().indexOf(cell))))
        .hasSizeGreaterThan(30)
        .allMatch(cell -> solver.outcome(board.place(cell, Mark.O), Mark.X) == Outcome.WIN);
  }

  @Test
  void everyCellCountsWhereAPassDoesNotLose() {
    Board board = Gomoku.board("h8");
    Workspace workspace = Positions.workspace(Gomoku.RULES, board);
    Position position = workspace.setUp(board, Mark.O, Positions.ample());
    BitSet zone =
        new RelevanceZone(position, new MoveLists(position, workspace))
            .find(Positions.ample())
            .orElseThrow();
    assertThat(board.emptyCells()).allMatch(cell -> zone.get(position.grid().indexOf(cell)));
  }
}
