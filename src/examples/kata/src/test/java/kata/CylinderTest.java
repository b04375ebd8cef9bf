package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.testkit.MinePlacerContract;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

class CylinderTest implements MinePlacerContract {
  @Override
  public MinePlacer placer() {
    return new RandomPlacer(1);
  }

  @Override
  public Arbitrary<Grid> grids() {
    return Arbitraries.integers().between(1, 6).map(cols -> Cylinder.of(4, cols));
  }

  @Test
  void aMineAtTheLeftEdgeShowsAtTheRight() {
    Layout layout = new Layout(Cylinder.of(3, 5), Set.of(new Cell(0, 0)), new Cell(2, 2));
    assertThat(new MinesweeperGame(layout)).looksLike("F1001/11001/00000");
  }
}
