package io.github.gridgames.console;

import static io.github.gridgames.console.ConsoleTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.KInARow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SgfConsoleTest {
  private static final String RECORDS =
      """
      (;SZ[9]CA[UTF-8]PB[Black]XY[kept]RE[B+1];B[ee]C[The center, 天元.]
        (;W[fd];C[A note alone.])
        (;W[ed]C[Direct.]))
      (;SZ[9]C[Another game.])
      """;

  private Path file;

  @BeforeEach
  void writeTheRecords(@TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("club.SGF"), RECORDS);
  }

  /** Loads the file, types the commands, and saves it again. */
  private String edit(String... commands) {
    return play(
        "gomoku o=human load=" + file,
        Stream.concat(Stream.of(commands), Stream.of("save " + file)).toArray(String[]::new));
  }

  private void assertFileHolds(String expected) throws IOException {
    assertThat(treesOf(Files.readString(file))).isEqualTo(treesOf(expected));
  }

  private static List<GameNode> treesOf(String text) {
    return GameNode.fromSgf(text, new KInARow(5));
  }

  @Test
  void theNotesShowAtTheirMovesAndAreSavedAgain() throws IOException {
    assertThat(edit("undo", "undo", "e6"))
        .containsSubsequence(
            "X is Black.\nThis is the first of 2 games.",
            "A note alone.\nO resigns.",
            "The center, 天元.\nIn the record: f6 e6.",
            "Direct.",
            "Saved to");
    assertFileHolds(RECORDS);
    edit();
    assertFileHolds(RECORDS);
  }

  @Test
  void otherMovesBecomeAVariationWhoseEndingIsAComment() throws IOException {
    edit("undo", "undo", "pass", "a1", "resign", "save " + file);
    assertFileHolds(
        RECORDS.replace("C[Direct.])", "C[Direct.])(;W[];B[ai]C[X won by resignation.])"));
  }

  @Test
  void aNewResultReplacesTheOldOneWhereverThatStood() throws IOException {
    Files.writeString(file, "(;SZ[9];B[ee]RE[W+R])");
    edit("undo", "resign");
    assertFileHolds("(;SZ[9]RE[B+R];B[ee])");
  }

  @Test
  void aGameThatGoesOnLosesItsOldResult() throws IOException {
    edit("undo", "a1");
    assertFileHolds(RECORDS.replace("RE[B+1]", "").replace("alone.]", "alone.];B[ai]"));
    edit("resign");
    assertThat(Files.readString(file)).contains("RE[B+R]");
  }

  @Test
  void aNewGameIsSavedAgainAndAgainButNeverOverAnotherRecord() throws IOException {
    Path own = file.resolveSibling("own.sgf");
    assertThat(play("gomoku 9 o=human", "e5", "save " + own, "a1", "save " + own, "save " + file))
        .contains("exists, and holds another record");
    assertThat(file).content(StandardCharsets.UTF_8).isEqualTo(RECORDS);
    assertThat(play("gomoku o=human load=" + own)).contains("5  . . . . X", "1  O .");
  }

  @Test
  void aGameThatWasPlayedOnAfterAnUndoLoadsAsItWasSaved() {
    Path own = file.resolveSibling("own.sgf");
    play("gomoku 9 o=human", "e5", "save " + own, "undo", "a1", "save " + own);
    assertThat(play("gomoku o=human load=" + own)).contains("1  X .");
  }

  @Test
  void textThatIsNotUtf8IsRefusedRatherThanGarbled() throws IOException {
    Files.writeString(file, "(;C[café])", StandardCharsets.ISO_8859_1);
    assertThat(play("gomoku", "load " + file)).contains("its text is not UTF-8.");
  }
}
