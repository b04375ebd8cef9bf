package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.Command.Action;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Minefield;
import java.util.Arrays;
import java.util.List;

/**
 * The classic rules over a board: the chord, the win, the loss and undo. The state is derived from
 * the board, so the two cannot disagree. Not thread-safe.
 */
final class Referee {
  private final MinesweeperBoard board;
  private final IntList commands = new IntList();
  private final IntList uncoveredBefore = new IntList();

  Referee(MinesweeperBoard board) {
    this.board = board;
  }

  /** Opens the start outside the history, so that it cannot be undone. */
  Referee(Minefield layout) {
    this(new MinesweeperBoard(layout));
    if (layout.hasStart()) {
      board.uncover(layout.start());
    }
  }

  MinesweeperBoard board() {
    return board;
  }

  MinesweeperState state() {
    if (board.hasExploded()) {
      return MinesweeperState.LOST;
    }
    if (board.uncoveredCount() == 0) {
      return MinesweeperState.NOT_STARTED;
    }
    return board.hiddenSafeCells() == 0 ? MinesweeperState.WON : MinesweeperState.IN_PROGRESS;
  }

  void checkNotOver() {
    if (state().isOver()) {
      throw GameOvers.wonOrLost(state() == MinesweeperState.WON);
    }
  }

  boolean needsMinesFor(Command command) {
    return command.action() == Action.REVEAL && board.needsMinesFor(command.index());
  }

  /** Records the command if it changes anything, and returns the safe cells that it opened. */
  List<Cell> apply(Command command) {
    int before = board.uncoveredCount();
    boolean flagged = false;
    switch (command.action()) {
      case REVEAL -> board.uncover(command.index());
      case CHORD -> chord(command.index());
      case FLAG -> flagged = board.toggleFlag(command.index());
    }
    if (flagged || board.uncoveredCount() > before) {
      commands.add(command.pack());
      uncoveredBefore.add(before);
    }
    return board.openedSince(before);
  }

  private void chord(int index) {
    int[] around = board.shape().neighbors(index);
    long flags = Arrays.stream(around).filter(cell -> board.face(cell) == Faces.FLAGGED).count();
    // Only an open cell's face is a number from 0 up.
    if (flags == board.face(index)) {
      board.uncover(around);
    }
  }

  boolean undo() {
    if (commands.isEmpty()) {
      return false;
    }
    Command last = Command.unpack(commands.removeLast());
    board.coverBackTo(uncoveredBefore.removeLast());
    if (last.action() == Action.FLAG) {
      board.toggleFlag(last.index());
    }
    return true;
  }

  int commandCount() {
    return commands.size();
  }

  Command command(int number) {
    return Command.unpack(commands.get(number));
  }

  int remainingFlags() {
    return state() == MinesweeperState.WON ? 0 : board.mineCount() - board.flagCount();
  }

  Tile tile(Cell cell) {
    return Faces.tile(shownAt(board.shape().indexOf(cell), state()));
  }

  PlayerView view() {
    MinesweeperState state = state();
    short[] faces = board.faces();
    for (int index = 0; state.isOver() && index < faces.length; index++) {
      faces[index] = shownAt(index, state);
    }
    return new PlayerView(
        new Grid(board.shape()), board.mineCount(), state, faces, board.promisesOpening());
  }

  private short shownAt(int index, MinesweeperState state) {
    boolean knownMine = state.isOver() && board.mines().orElseThrow().isMine(index);
    return Faces.shown(board.face(index), knownMine, state);
  }
}
