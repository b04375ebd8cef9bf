package io.github.gridgames.project;

import io.github.gridgames.Budget;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.testkit.MinePlacerContract;
import io.github.gridgames.testkit.MoveStrategyContract;
import io.github.gridgames.testkit.VariantContract;
import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Group;

/** The library's own strategies pass the contracts of the test kit. */
class OwnStrategiesTest {
  @Group
  class Three implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new ThreeInARow();
    }
  }

  @Group
  class Four implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new KInARow(4);
    }

    @Override
    public Board emptyBoard() {
      return new Board(5, 7);
    }
  }

  @Group
  class ExactlyThree implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new ExactlyKInARow(3);
    }

    @Override
    public Board emptyBoard() {
      return new Board(5);
    }
  }

  @Group
  class MisereThree implements WinStrategyContract {
    @Override
    public WinStrategy rules() {
      return new Misere(new ThreeInARow());
    }
  }

  @Group
  class OnNineBoards implements VariantContract {
    @Override
    public Variant rules() {
      return new Ultimate();
    }

    @Override
    public Board emptyBoard() {
      return new Board(9);
    }
  }

  @Group
  class WithVanishingMarks implements VariantContract {
    @Override
    public Variant rules() {
      return new Vanishing(3, new ThreeInARow());
    }
  }

  @Group
  class WithTwoMarksATurn implements VariantContract {
    @Override
    public Variant rules() {
      return new Connect6();
    }

    @Override
    public Board emptyBoard() {
      return new Board(4, 7);
    }
  }

  @Group
  class WithCaptures implements VariantContract {
    @Override
    public Variant rules() {
      return new Pente();
    }

    @Override
    public Board emptyBoard() {
      return new Board(6);
    }
  }

  @Group
  class AtRandom implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return new RandomMove(1);
    }
  }

  @Group
  class Perfect implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return new Minimax(rules());
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  @Group
  class Easy implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return Level.EASY.bot(rules(), 1);
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  @Group
  class Medium implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return Level.MEDIUM.bot(rules(), 1);
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  @Group
  class Hard implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return Level.HARD.bot(rules(), 1);
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  @Group
  class Best implements MoveStrategyContract {
    @Override
    public MoveStrategy bot() {
      return Level.BEST.bot(rules(), 1);
    }

    @Override
    public boolean takesWins() {
      return true;
    }
  }

  @Group
  class WithOpening implements MinePlacerContract {
    @Override
    public MinePlacer placer() {
      return new RandomPlacer(1);
    }
  }

  @Group
  class WithSafeCell implements MinePlacerContract {
    @Override
    public MinePlacer placer() {
      return new RandomPlacer(1, FirstClick.SAFE_CELL);
    }
  }

  @Group
  class WithoutGuesses implements MinePlacerContract {
    @Override
    public MinePlacer placer() {
      return new NoGuessPlacer(1, Budget.ofSteps(5_000_000));
    }

    /** Tiny boards may have no layout that needs no guess. */
    @Override
    public Arbitrary<Grid> grids() {
      return Arbitraries.of(Grid.rectangle(6, 7), Grid.torus(6, 6), Grid.hex(7, 6));
    }

    @Override
    public int maxMines(Grid grid) {
      return grid.cells().size() / 3;
    }
  }
}
