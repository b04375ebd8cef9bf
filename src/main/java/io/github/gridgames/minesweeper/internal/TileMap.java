package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Tile;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some cells with their tiles, at one bit a cell, as one click may change millions. */
public final class TileMap extends AbstractMap<Cell, Tile> {
  private final Set<Cell> cells;
  private final Function<Cell, Tile> tiles;

  private TileMap(Set<Cell> cells, Function<Cell, Tile> tiles) {
    this.cells = cells;
    this.tiles = tiles;
  }

  /** An unmodifiable map in the set's order. Neither argument may ever change. */
  public static Map<Cell, Tile> of(Set<Cell> cells, Function<Cell, Tile> tiles) {
    return Collections.unmodifiableMap(new TileMap(cells, tiles));
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return cells.contains(key);
  }

  @Override
  public @Nullable Tile get(@Nullable Object key) {
    return key instanceof Cell cell && cells.contains(cell) ? tiles.apply(cell) : null;
  }

  @Override
  public Set<Entry<Cell, Tile>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<Cell, Tile>> iterator() {
        return cells.stream().map(cell -> Map.entry(cell, tiles.apply(cell))).iterator();
      }

      @Override
      public int size() {
        return cells.size();
      }
    };
  }
}
