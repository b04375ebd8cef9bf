package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameNodeTest {
  private static final WinStrategy THREE = new ThreeInARow();

  private static GameNode read(String sgf) {
    return GameNode.fromSgf(sgf, THREE).get(0);
  }

  private static GameNode at(GameNode root, int... path) {
    GameNode node = root;
    for (int child : path) {
      node = node.children().get(child);
    }
    return node;
  }

  @Test
  void readingAndWritingKeepsEveryNodeAndProperty() {
    String sgf =
        """
        (;CA[UTF-8]SZ[9]PB[Ann]5A[gg][hh]AP[A\\:B:1.0]C[a \\] (;B[aa\\]) \\\\
        \u7b2c ]
        ;B[ee]LB[aa:1\\:0];;W[]
        (;B[ee]XY[];W[zz])
        (;C[Only a note.]
        (;B[tt])
        (;)))
        """;
    assertThat(read(sgf).toSgf()).isEqualTo(sgf);
    assertThat(read("\uFEFF" + sgf.replace("\n", "\r\n"))).isEqualTo(read(sgf));
    assertThat(read(sgf).properties())
        .containsEntry("C", List.of("a ] (;B[aa]) \\\n\u7b2c "))
        .containsEntry("5A", List.of("gg", "hh"));
    assertThat(at(read(sgf), 0).move()).contains(new Cell(4, 4));
    assertThat(at(read(sgf), 0, 0).move()).isEmpty();
    assertThat(at(read(sgf), 0, 0, 0, 1, 0).move()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "(;SZ[9]C[a]B[aa]W[bb]C[b]B[cc]), (;SZ[9]C[a];B[aa];W[bb]C[b];B[cc])",
    "(;;C[a]B[aa]W[bb]), (;;C[a]B[aa];W[bb])",
    "(B[aa]), (;B[aa])",
    "(;C[a]N[n]C[b]), (;C[a/b]N[n])",
    "(;PB[Ann][Bo]XY[a][b]), '(;PB[Ann, Bo]XY[a][b])'",
    "(;SZ[9]FF[3]SZ[9]FF[4]), (;SZ[9]FF[4]C[FF: 3])",
    "(;SZ[9];B[aa]SZ[9]), (;SZ[9];B[aa]C[SZ: 9])",
    "(;;B[hh][hi]C[a]), (;;B[hh];B[hi]C[a])",
    "(;LB[aa:b:c]), (;LB[aa:b\\:c])",
    "(;RE[B+R](;B[aa])(;B[bb]RE[0]C[a])), (;RE[B+R](;B[aa])(;B[bb]C[RE: 0/a]))",
    "(;(;B[aa]RE[B+R])(;B[bb]RE[0])), (;(;B[aa]RE[B+R])(;B[bb]RE[0]))",
    "(;AddBlack[aa]c[\\a]), (;AB[aa]C[a])",
    "(;CA[gb2312]), (;CA[UTF-8])",
    "(;;CA[gb2312]C[é]), (;CA[UTF-8];C[é])",
    "(;(;B[aa]);B[bb]()), (;(;B[aa])(;B[bb]))"
  })
  void whatProgramsWriteAgainstTheRulesIsMended(String written, String mended) {
    assertThat(read(written).toSgf().replaceAll("\n(?=[;(]|\\z)", ""))
        .isEqualTo(mended.replace('/', '\n'));
  }

  @ParameterizedTest
  @ValueSource(strings = {"AP[Foo:1.0\\:beta]", "AP[A\\:B:1]", "XY[a\\:b:c]", "XY[a:b:c]"})
  void colonsStayWhereTheyWere(String property) {
    GameNode root = read("(;" + property + ")");
    root.properties().replaceAll((name, values) -> values);
    root.properties().put("N", List.of("a:b"));
    assertThat(root.toSgf()).isEqualTo("(;" + property + "N[a:b])\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n", "\n\r"})
  void aLineBreakIsOneInATextAndASpaceInAName(String lineBreak) {
    String value = "a" + lineBreak + "b" + lineBreak + lineBreak + "c";
    GameNode edited = read("(;)");
    edited.properties().putAll(Map.of("C", List.of(value), "PB", List.of(value)));
    assertThat(read("(;C[" + value + "]PB[" + value + "])").properties())
        .isEqualTo(Map.of("C", List.of("a\nb\n\nc"), "PB", List.of("a b  c")))
        .isEqualTo(edited.properties());
  }

  @Test
  void textBeyondAsciiAlwaysSaysThatItIsUtf8() {
    GameNode root = read("(;PB[José])");
    assertThat(root.toSgf()).isEqualTo("(;CA[UTF-8]PB[José])\n");
    root.properties().put("CA", List.of("ISO-8859-1"));
    assertThat(root.toSgf()).isEqualTo("(;PB[José]CA[UTF-8])\n");
    root.properties().clear();
    assertThat(root.toSgf()).isEqualTo("(;)\n");
    root.add(new Cell(0, 0)).properties().put("C", List.of("é"));
    assertThat(root.toSgf()).startsWith("(;CA[UTF-8]\n");
  }

  @Test
  void eachStoneOfConnect6HasANodeAndAPointOfItsProgramsKind() {
    assertThat(GameNode.fromSgf("(;;B[j10];W[i9k9]C[a])", new Connect6()).get(0).toSgf())
        .isEqualTo("(;\n;B[jj];W[ik];W[kk]C[a])\n");
    GameNode root = GameNode.fromSgf("(;GM[511];B[JJ];W[IK])", new Connect6()).get(0);
    assertThat(at(root, 0, 0).add(new Cell(10, 10)).toSgf()).endsWith(";B[JJ];W[IK];W[KK])\n");
  }

  @ParameterizedTest
  @CsvSource({"b2 a1 a2 b1 c2", "b2 a1 a2 c2 c1 a3 b1 b3 c3", "b2 a1 0-1", "b2 a1 1/2-1/2"})
  void aCutRecordIsInProgress(String moves) {
    Game game = GameNotation.fromMoves(moves, new Board(3), THREE);
    assertThat(game.isOver()).isTrue();
    GameNode first = at(GameNode.of(game), 0);
    first.remove(at(first, 0));
    assertThat(List.of(first.toGame(), GameNotation.fromSgf(first.toSgf(), THREE).get(0)))
        .allSatisfy(cut -> assertThat(cut).hasToString("O to move\n...\n.X.\n..."));
  }

  @Test
  void aResultGoesWithTheMovesThatItSpokeOf() {
    String won = "(;SZ[4:1]RE[B+]AB[aa][ba];B[ca])";
    GameNode moved = at(read(won), 0);
    moved.properties().put("B", List.of("da"));
    assertThat(moved.toGame()).hasToString("O to move\nXX.X");

    GameNode cleared = at(read("(;SZ[3]RE[W+R];B[aa])"), 0);
    cleared.properties().clear();
    assertThat(cleared.toGame().isOver()).isFalse();
  }

  @Test
  void aResultOutlastsEditsThatLeaveItTrue() {
    GameNode root = read("(;SZ[3]RE[W+R](;B[aa];C[A note.])(;B[bb];W[cc])(;B[cc]))");
    at(root, 0).remove(at(root, 0, 0));
    at(root, 1).remove(at(root, 1, 0));
    root.remove(at(root, 2));
    at(root, 0).properties().put("B", List.of("ab"));
    assertThat(at(root, 0).toGame()).hasToString("O won by resignation\n...\nX..\n...");
  }

  @ParameterizedTest
  @ValueSource(strings = {";B[hh];W[hi];PL[W]", ";B[hh];W[hi]PL[W];C[a]", ";B[hh];AB[aa]PL[W]"})
  void aMoveIsAddedForThePlayerThatALatePlNames(String nodes) {
    GameNode end = read("(" + nodes + ")");
    while (!end.children().isEmpty()) {
      end = at(end, 0);
    }
    assertThat(end.add(new Cell(2, 2))).hasToString(";W[cc]");
    assertThatIllegalArgumentException()
        .isThrownBy(end::toGame)
        .withMessageContaining("after the first move");
  }

  @Test
  void aPropertyOfTheRootIsRefusedElsewhere() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> at(read("(;;B[aa])"), 0).properties().put("SZ", List.of("15")))
        .withMessageContaining("SZ belongs in the root");
  }

  @Test
  void aBackslashVanishesWithTheLineBreakAfterIt() {
    assertThat(read("(;C[a\\\nb\\\r\nc\rd\\\\\n])").properties().get("C"))
        .containsExactly("abc\nd\\\n");
  }

  @Test
  void anIllegalMoveSpoilsItsVariationAlone() {
    GameNode root = read("(;SZ[3];B[aa]\n(;W[aa];B[bb])\n(;W[bb]))");
    assertUnreadable(() -> at(root, 0, 0, 0).toGame(), 2, 5, "move 2, W[aa], is illegal");
    assertThat(at(root, 0, 1).toGame()).hasToString("X to move\nX..\n.O.\n...");
    assertThatIllegalArgumentException()
        .isThrownBy(at(root, 0, 1).add(new Cell(1, 1))::toGame)
        .withMessageContaining("move 3, B[bb], is illegal");
  }

  @Test
  void theResultEndsTheMainLineAlone() {
    GameNode root = read("(;SZ[3]RE[W+R];B[aa](;W[bb];C[The end.])(;W[cc])(;W[ca]RE[0]))");
    assertThat(List.of(root, at(root, 0), at(root, 0, 1)))
        .noneMatch(node -> node.toGame().isOver());
    assertThat(List.of(at(root, 0, 0), at(root, 0, 0, 0)))
        .allMatch(node -> node.toGame().toString().startsWith("O won by resignation"));
    assertThat(at(root, 0, 2).toGame().toString()).startsWith("Draw by agreement");
  }

  @Test
  void aFinalFoulIsKept() {
    String sgf = "(;SZ[7:1]AB[aa:ba][da:fa]\n;B[ca])\n";
    GameNode root = GameNode.fromSgf(sgf, new Renju()).get(0);
    assertThat(at(root, 0).toGame().winner()).contains(Mark.O);
    assertThat(root.toSgf()).isEqualTo(sgf);
  }

  @Test
  void thePropertiesAreAMapToEdit() {
    GameNode root = read("(;SZ[9]PB[Ann]PW[Bo]C[Old.]GN[]EV[];B[tt])");
    Map<String, List<String>> properties = root.properties();
    assertThat(properties.put("C", List.of("New\r\nline."))).containsExactly("Old.");
    properties.remove("PB");
    properties.values().removeIf(List.of("")::equals);
    properties.replaceAll((name, values) -> name.equals("SZ") ? List.of("20") : values);
    assertThat(root).hasToString(";SZ[20]PW[Bo]C[New\nline.]");
    assertThat(at(root, 0).move()).contains(new Cell(19, 19));
  }

  @ParameterizedTest
  @CsvSource({
    "c, 1, capital letters",
    "C], 1, capital letters",
    "C, 0, needs a value",
    "W, 1, one move",
    "B, 2, one value",
    "RE, 2, one value",
    "42, 1, capital letters",
    "SZ, 1, SZ must be 1 to 52",
    "GM, 1, another game",
    "XY, 65536, at most 65536"
  })
  void anEditThatCouldNotBeReadAgainChangesNothing(String name, int count, String cause) {
    GameNode node = read("(;B[aa])");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> node.properties().put(name, Collections.nCopies(count, "bb")))
        .withMessageContaining(cause);
    assertThat(node).hasToString(";B[aa]");
  }

  @Test
  void removingTheMainLineMakesTheNextVariationTheMainLine() {
    GameNode root = read("(;(;B[aa];W[bb])(;B[aa];W[bb])(;B[cc]))");
    GameNode first = at(root, 0);
    GameNode below = at(root, 0, 0);
    assertThat(root.children().indexOf(at(root, 1))).isOne();
    root.remove(at(root, 1));
    root.remove(first);
    assertThat(root.toSgf()).isEqualTo("(;\n;B[cc])\n");
    assertThat(first.parent()).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> root.remove(first))
        .withMessageContaining("no child");
    assertThatIllegalStateException().isThrownBy(below::toGame).withMessageContaining("removed");
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> root.add(new Cell(15, 0)));
    root.remove(at(root, 0));
    assertThat(root.children()).isEmpty();
  }

  @Test
  void aMoveIsAddedForThePlayerThatAnEditGivesTheTurn() {
    GameNode root = GameNode.of(new Game(THREE));
    assertThat(root.add(new Cell(0, 0))).hasToString(";B[aa]");
    root.properties().put("PL", List.of("W"));
    assertThat(root.add(new Cell(0, 0)).add(new Cell(0, 0)).add(new Cell(1, 1)))
        .hasToString(";W[bb]");
  }

  @Seeded
  void addingAGamesMovesRecordsItWhoeverHasTheTurn(@ForAll("games") Game game) {
    GameNode recorded = GameNode.of(game);
    for (GameNode node = recorded; !node.children().isEmpty(); node = at(node, 0)) {
      GameNode next = at(node, 0);
      next.move()
          .map(node::add)
          .ifPresent(added -> assertThat(added.properties()).isEqualTo(next.properties()));
    }
  }

  @Provide
  Arbitrary<Game> games() {
    return Recorded.games();
  }

  @Seeded
  void anyTreeComesBackEqual(@ForAll long seed) {
    Random random = new Random(seed);
    List<GameNode> nodes = new ArrayList<>(List.of(GameNode.of(new Game(new Board(4, 30), THREE))));
    for (int count = random.nextInt(30); count > 0; count--) {
      GameNode node = nodes.get(random.nextInt(nodes.size()));
      nodes.add(node.add(new Cell(random.nextInt(4), random.nextInt(30))));
      String name = List.of("C", "LB", "N", "XY").get(random.nextInt(4));
      node.properties()
          .put(name, Stream.generate(() -> anyText(random)).limit(1 + random.nextInt(2)).toList());
    }
    GameNode root = nodes.get(0);
    GameNode loaded = read(root.toSgf());
    assertThat(loaded).isEqualTo(root).hasSameHashCodeAs(root);
    assertThat(loaded.toSgf()).isEqualTo(root.toSgf());
    nodes.get(random.nextInt(nodes.size())).properties().put("GC", List.of(""));
    assertThat(loaded).isNotEqualTo(root);
  }

  private static String anyText(Random random) {
    String alphabet = "[]\\():; \t\n\raB\u00A0\u2028\u7b2c\uD83D\uDE00";
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(8), 0, alphabet.length())
        .forEach(i -> text.append(alphabet.charAt(i)));
    return text.toString();
  }

  @Test
  void equalNodesStandInTheSamePlaceOfEqualTrees() {
    String sgf = "(;(;B[aa])(;B[aa]))";
    assertThat(at(read(sgf), 1)).isEqualTo(at(read(sgf), 1)).isNotEqualTo(at(read(sgf), 0));
    assertThat(read(sgf)).isNotEqualTo(read("(;;B[aa];B[aa])")).isNotEqualTo(read("(;;B[aa])"));
  }

  /** Far deeper than any stack would allow, with a variation at every move. */
  @Test
  void nothingRecurses() {
    WinStrategy endless = new Vanishing(1, THREE);
    GameNode root = GameNode.of(new Game(endless));
    GameNode end = root;
    for (int move = 0; move < 30_000; move++) {
      end.add(new Cell(2, 2));
      end = end.add(new Cell(0, move % 3));
    }
    assertThat(GameNode.fromSgf(end.toSgf(), endless)).containsExactly(root);
    assertThat(end.toGame().moves()).hasSize(30_000);
  }

  @Test
  void aRefusalDeepInALongTextNamesItsLine() {
    assertUnreadable(() -> read("(" + ";C[]\r\n".repeat(5000) + "  ?)"), 5001, 3, "found '?'");
  }

  @Test
  void textPastTheLimitIsRefusedUnread() {
    assertUnreadable(
        () -> GameNode.fromSgf(Pasted.unreadablyLong(67_108_865), THREE), 1, 1, "limit");
  }
}
