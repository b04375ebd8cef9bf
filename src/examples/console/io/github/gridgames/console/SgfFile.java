package io.github.gridgames.console;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The records of an SGF file, of which the first is played. Saving adds the game's moves to that
 * one, and keeps all else.
 */
final class SgfFile {
  private final List<GameNode> trees;
  private final GameNode root;

  private SgfFile(List<GameNode> trees) {
    this.trees = trees;
    root = trees.get(0);
  }

  static boolean isNamed(String file) {
    return Options.lower(file).endsWith(".sgf");
  }

  static SgfFile of(String text, WinStrategy rules) {
    return new SgfFile(GameNode.fromSgf(text, rules));
  }

  Game mainLine() {
    return last(lineFrom(root).toList()).toGame();
  }

  /** The players, and how many records there are, where the file has that to say. */
  String heading() {
    Stream<String> players =
        Stream.concat(
            values(root, "PB").map(name -> "X is " + name + ".\n"),
            values(root, "PW").map(name -> "O is " + name + ".\n"));
    return players.collect(joining())
        + (trees.size() > 1 ? "This is the first of " + trees.size() + " games." : "");
  }

  /** The record's nodes for the game as it stands; none once it has left the record. */
  List<GameNode> nodesAt(Game game) {
    List<GameNode> here = withNotes(root);
    for (GameNode ply : plies(GameNode.of(game))) {
      here = following(here, ply).map(SgfFile::withNotes).orElse(List.of());
    }
    return here;
  }

  static String comments(List<GameNode> here) {
    return here.stream().flatMap(node -> values(node, "C")).collect(joining("\n"));
  }

  static List<Cell> continuations(List<GameNode> here) {
    return next(here).flatMap(node -> node.move().stream()).toList();
  }

  String textWith(Game game) {
    include(game);
    return trees.stream().map(GameNode::toSgf).collect(joining());
  }

  /** Moves that leave the record become a variation. */
  private void include(Game game) {
    GameNode played = GameNode.of(game);
    List<GameNode> here = withNotes(root);
    boolean grew = false;
    for (GameNode ply : plies(played)) {
      Optional<GameNode> known = following(here, ply);
      grew |= known.isEmpty();
      here = withNotes(known.isPresent() ? known.get() : addCopy(last(here), ply));
    }
    GameNode end = last(here);
    if (next(here).findAny().isPresent() || (!grew && end.toGame().state().equals(game.state()))) {
      return;
    }
    List<GameNode> line = Stream.iterate(end, Objects::nonNull, SgfFile::beforeInLine).toList();
    line.forEach(node -> node.properties().remove("RE"));
    // SGF has one result on a path, so the ending of a variation is a comment.
    String ending = game.toString().lines().findFirst().orElseThrow() + ".";
    if (last(line).equals(root)) {
      root.properties().compute("RE", (name, none) -> played.properties().get(name));
    } else if (game.isOver() && !end.toGame().isOver() && !comments(here).contains(ending)) {
      end.properties().put("C", Stream.concat(values(end, "C"), Stream.of(ending)).toList());
    }
  }

  /** Null for the root, and for the first node of a variation. */
  private static GameNode beforeInLine(GameNode node) {
    return node.parent().filter(parent -> parent.children().get(0).equals(node)).orElse(null);
  }

  /** A pass has no cell, so its node begins as any move. */
  private static GameNode addCopy(GameNode parent, GameNode ply) {
    GameNode copy = parent.add(ply.move().orElse(new Cell(0, 0)));
    if (ply.move().isEmpty() || isBlacks(copy) != isBlacks(ply)) {
      copy.properties().clear();
      copy.properties().putAll(ply.properties());
    }
    return copy;
  }

  private static Optional<GameNode> following(List<GameNode> here, GameNode ply) {
    return next(here)
        .filter(node -> node.move().equals(ply.move()) && isBlacks(node) == isBlacks(ply))
        .findFirst();
  }

  private static Stream<GameNode> next(List<GameNode> here) {
    return here.stream().flatMap(node -> node.children().stream()).filter(SgfFile::isPly);
  }

  /** A node, and those of notes alone that follow it: together they are one position. */
  private static List<GameNode> withNotes(GameNode node) {
    Stream<GameNode> notes = lineFrom(node).skip(1).takeWhile(later -> !isPly(later));
    return Stream.concat(Stream.of(node), notes).toList();
  }

  private static List<GameNode> plies(GameNode root) {
    return lineFrom(root).filter(SgfFile::isPly).toList();
  }

  private static Stream<GameNode> lineFrom(GameNode node) {
    return Stream.iterate(
        node, Objects::nonNull, at -> at.children().stream().findFirst().orElse(null));
  }

  private static boolean isPly(GameNode node) {
    return isBlacks(node) || node.properties().containsKey("W");
  }

  private static boolean isBlacks(GameNode node) {
    return node.properties().containsKey("B");
  }

  private static Stream<String> values(GameNode node, String name) {
    return node.properties().getOrDefault(name, List.of()).stream()
        .filter(value -> !value.isBlank());
  }

  private static GameNode last(List<GameNode> nodes) {
    return nodes.get(nodes.size() - 1);
  }
}
