package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules of Minesweeper written the obvious way, with sets: the twin of the real game. */
record SlowGame(Layout layout, int lives, Set<Cell> open, Set<Cell> flags) {
  static SlowGame of(Layout layout, int lives) {
    SlowGame game = new SlowGame(layout, lives, Set.of(), Set.of());
    return layout.start().map(start -> game.reveal(List.of(start))).orElse(game);
  }

  int number(Cell cell) {
    return (int) layout.grid().neighbors(cell).stream().filter(layout.mines()::contains).count();
  }

  SlowGame reveal(List<Cell> cells) {
    return new SlowGame(layout, lives, union(open, distances(cells).keySet()), flags);
  }

  /** How far each newly uncovered cell is from the clicks, by sweeping until nothing changes. */
  Map<Cell, Integer> distances(List<Cell> clicks) {
    Map<Cell, Integer> reached = new HashMap<>();
    List<Cell> wave = clicks;
    for (int distance = 0; !wave.isEmpty(); distance++) {
      for (Cell cell : wave) {
        if (!open.contains(cell) && !flags.contains(cell)) {
          reached.putIfAbsent(cell, distance);
        }
      }
      int last = distance;
      wave =
          reached.keySet().stream()
              .filter(
                  cell ->
                      reached.get(cell) == last
                          && !layout.mines().contains(cell)
                          && number(cell) == 0)
              .flatMap(cell -> layout.grid().neighbors(cell).stream())
              .toList();
    }
    return reached;
  }

  List<Cell> chordTargets(Cell cell) {
    List<Cell> around = layout.grid().neighbors(cell);
    long marked = around.stream().filter(union(flags, exploded())::contains).count();
    boolean ready = open.contains(cell) && !exploded().contains(cell) && marked == number(cell);
    return ready ? around : List.of();
  }

  SlowGame toggleFlag(Cell cell) {
    Set<Cell> next = new HashSet<>(flags);
    if (!open.contains(cell) && !next.remove(cell)) {
      next.add(cell);
    }
    return new SlowGame(layout, lives, open, next);
  }

  Set<Cell> exploded() {
    return open.stream().filter(layout.mines()::contains).collect(Collectors.toSet());
  }

  MinesweeperState state() {
    if (exploded().size() >= lives) {
      return MinesweeperState.LOST;
    }
    if (union(open, layout.mines()).size() == layout.grid().cells().size()) {
      return MinesweeperState.WON;
    }
    return open.isEmpty() ? MinesweeperState.NOT_STARTED : MinesweeperState.IN_PROGRESS;
  }

  Tile tile(Cell cell) {
    boolean mine = layout.mines().contains(cell);
    if (open.contains(cell)) {
      return mine ? new Tile(Tile.Kind.EXPLODED, 0) : new Tile(Tile.Kind.OPEN, number(cell));
    }
    if (state() == MinesweeperState.LOST && (mine || flags.contains(cell))) {
      return new Tile(mine ? Tile.Kind.MINE : Tile.Kind.WRONG_FLAG, 0);
    }
    boolean flagged = flags.contains(cell) || state() == MinesweeperState.WON;
    return new Tile(flagged ? Tile.Kind.FLAGGED : Tile.Kind.HIDDEN, 0);
  }

  /** Each connected group of 0s, with the numbers on its border. */
  Set<Set<Cell>> openings() {
    SlowGame covered = new SlowGame(layout, lives, Set.of(), Set.of());
    return layout.grid().cells().stream()
        .filter(cell -> !layout.mines().contains(cell) && number(cell) == 0)
        .map(zero -> covered.reveal(List.of(zero)).open())
        .collect(Collectors.toSet());
  }

  /** The safe cells that are in no opening. */
  Set<Cell> loneCells() {
    Set<Cell> lone = new HashSet<>(layout.grid().cells());
    lone.removeAll(layout.mines());
    openings().forEach(lone::removeAll);
    return lone;
  }

  /** Each lone cell's group, grown until it stops. */
  Set<Set<Cell>> islands() {
    Set<Cell> lone = loneCells();
    Set<Set<Cell>> islands = new HashSet<>();
    for (Cell first : lone) {
      List<Cell> island = new ArrayList<>(List.of(first));
      for (int i = 0; i < island.size(); i++) {
        layout.grid().neighbors(island.get(i)).stream()
            .filter(cell -> lone.contains(cell) && !island.contains(cell))
            .forEach(island::add);
      }
      islands.add(Set.copyOf(island));
    }
    return islands;
  }

  /**
   * The 3BV as the player sees it: each connected group of open 0s with its border, and each open
   * number that touches no open 0.
   */
  Set<Set<Cell>> openParts() {
    Set<Set<Cell>> parts = new HashSet<>();
    for (Cell first : open.stream().filter(this::beginsAnOpenPart).toList()) {
      List<Cell> part = new ArrayList<>(List.of(first));
      for (int i = 0; i < part.size(); i++) {
        if (isOpenZero(part.get(i))) {
          layout.grid().neighbors(part.get(i)).stream()
              .filter(cell -> !part.contains(cell))
              .forEach(part::add);
        }
      }
      parts.add(Set.copyOf(part));
    }
    return parts;
  }

  boolean beginsAnOpenPart(Cell cell) {
    return isOpenZero(cell)
        || (tile(cell).kind() == Tile.Kind.OPEN
            && layout.grid().neighbors(cell).stream().noneMatch(this::isOpenZero));
  }

  private boolean isOpenZero(Cell cell) {
    return tile(cell).equals(new Tile(Tile.Kind.OPEN, 0));
  }

  int solvedThreeBv() {
    return (int)
        (openings().stream().filter(open::containsAll).count()
            + loneCells().stream().filter(open::contains).count());
  }

  private static Set<Cell> union(Set<Cell> a, Set<Cell> b) {
    Set<Cell> both = new HashSet<>(a);
    both.addAll(b);
    return both;
  }
}
