package io.github.gridgames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.tictactoe.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
  @Test
  void aCellIsItsRowAndColumn() {
    assertThat(new Cell(1, 2))
        .isEqualTo(new Cell(1, 2))
        .hasSameHashCodeAs(new Cell(1, 2))
        .isNotEqualTo(new Cell(1, 3))
        .isNotEqualTo(new Cell(2, 2))
        .hasToString("(1,2)");
  }

  @Test
  void cellsSortByRowAndThenByColumn() {
    List<Cell> ordered =
        List.of(
            new Cell(Integer.MIN_VALUE, 9),
            new Cell(0, Integer.MIN_VALUE),
            new Cell(0, 1),
            new Cell(1, 0));
    for (int i = 0; i < ordered.size(); i++) {
      for (int j = 0; j < ordered.size(); j++) {
        assertThat(Integer.signum(ordered.get(i).compareTo(ordered.get(j))))
            .isEqualTo(Integer.compare(i, j));
      }
    }
  }

  @Test
  void theCellsOfALargeBoardHaveDifferentHashCodes() {
    assertThat(new Board(256).emptyCells().stream().mapToInt(Cell::hashCode).distinct().count())
        .isEqualTo(65_536);
  }

  @Test
  void aBudgetIsATimeOrSteps() {
    Budget time = Budget.of(Duration.ofMillis(250));
    assertThat(time.time()).contains(Duration.ofMillis(250));
    assertThat(time.steps()).isEmpty();
    assertThat(time)
        .hasToString("0.25 s")
        .isEqualTo(Budget.of(Duration.ofMillis(250)))
        .isNotEqualTo(Budget.of(Duration.ofMillis(251)));
    Budget steps = Budget.ofSteps(7);
    assertThat(steps.time()).isEmpty();
    assertThat(steps.steps()).hasValue(7);
    assertThat(steps)
        .hasToString("7 steps")
        .hasSameHashCodeAs(Budget.ofSteps(7))
        .isNotEqualTo(Budget.ofSteps(8));
  }

  @Test
  void aBudgetMustBePositive() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Budget.ofSteps(0))
        .withMessageContaining("are 0");
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.of(Duration.ZERO));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Budget.of(Duration.ofSeconds(-1)))
        .withMessageContaining("PT-1S");
  }

  @Test
  void anExceptionKeepsItsCellThroughSerialization() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(new OutOfBounds(new Cell(3, 0), 3, 3));
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertThat(((OutOfBounds) copy).cell()).isEqualTo(new Cell(3, 0));
  }
}
