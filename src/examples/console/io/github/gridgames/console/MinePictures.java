package io.github.gridgames.console;

import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.BRIGHT;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.YELLOW;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.Hint;
import io.github.gridgames.minesweeper.solver.MineOdds;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Draws what a Minesweeper player sees. */
record MinePictures(PlayerView view, Coordinates coordinates, Screen screen) {
  private static final int PIPE_WIDTH = 80;
  private static final int PERCENT_WIDTH = "99%".length();
  private static final int[] NUMBER_COLORS = {BRIGHT + BLUE, GREEN, RED, MAGENTA, CYAN};
  private static final Set<Tile.Kind> UNCOVERED = Set.of(Tile.Kind.OPEN, Tile.Kind.EXPLODED);

  void draw(Optional<Cell> lastClick) {
    Map<Cell, AttributedStyle> marked = new HashMap<>();
    lastClick.ifPresent(cell -> marked.put(cell, symbol(cell).styleAt(0).inverse()));
    draw(marked);
  }

  void draw(Hint hint) {
    Map<Cell, AttributedStyle> marked = new HashMap<>();
    hint.focus().forEach(cell -> marked.put(cell, Picture.highlight(CYAN)));
    marked.put(hint.cell(), Picture.highlight(YELLOW));
    draw(marked);
    screen.say(MineHints.explain(hint, view, coordinates));
  }

  /**
   * Where a percentage does not fit, its tens do; the numbers then give way, as they look alike.
   */
  void draw(MineOdds odds) {
    boolean wide = picture().fits(PERCENT_WIDTH);
    screen.draw(
        picture()
            .draw(
                wide ? PERCENT_WIDTH : 1,
                cell -> {
                  if (isCovered(cell)) {
                    return chance(odds.probability(cell), wide);
                  }
                  AttributedString symbol = symbol(cell);
                  return !wide && Character.isDigit(symbol.charAt(0)) ? number(0) : symbol;
                }));
    Cell safest =
        view.grid().cells().stream()
            .filter(this::isCovered)
            .min(Comparator.comparingDouble(odds::probability))
            .orElseThrow();
    screen.say(
        "S is safe, M a mine%s. Safest: %s, at %s."
            .formatted(
                wide ? "" : ", 0 under 10%, 1 under 20% and so on",
                coordinates.nameOf(safest, view.grid().rows()),
                GameConsole.percent(odds.probability(safest))));
  }

  private void draw(Map<Cell, AttributedStyle> marked) {
    screen.draw(
        picture()
            .draw(
                1,
                cell ->
                    marked.containsKey(cell)
                        ? styled(symbol(cell).toString(), marked.get(cell))
                        : symbol(cell)));
  }

  private Picture picture() {
    int width = screen.width().orElse(PIPE_WIDTH);
    return new Picture(
        view.grid().rows(), view.grid().cols(), Picture.UNDIVIDED, coordinates, width);
  }

  private boolean isCovered(Cell cell) {
    return view.grid().contains(cell) && !UNCOVERED.contains(view.tile(cell).kind());
  }

  private static AttributedString chance(double risk, boolean wide) {
    if (risk == 0 || risk == 1) {
      return risk == 0 ? styled("S", Picture.highlight(GREEN)) : styled("M", BOLD.foreground(RED));
    }
    String text = wide ? GameConsole.percent(risk) : Integer.toString((int) (10 * risk));
    return styled(text, DEFAULT.foreground(YELLOW));
  }

  private AttributedString symbol(Cell cell) {
    if (!view.grid().contains(cell)) {
      return styled(" ", DEFAULT);
    }
    Tile tile = view.tile(cell);
    return switch (tile.kind()) {
      case HIDDEN -> styled("#", DEFAULT.faint());
      case FLAGGED -> styled("F", BOLD.foreground(YELLOW));
      case OPEN -> number(tile.adjacentMines());
      case MINE -> styled("*", BOLD);
      case EXPLODED -> styled("!", Picture.highlight(RED));
      case WRONG_FLAG -> styled("x", Picture.highlight(MAGENTA));
    };
  }

  private static AttributedString number(int mines) {
    if (mines == 0) {
      return styled(".", DEFAULT);
    }
    int color = NUMBER_COLORS[Math.min(mines, NUMBER_COLORS.length) - 1];
    return styled(Integer.toString(mines), BOLD.foreground(color));
  }

  private static AttributedString styled(String text, AttributedStyle style) {
    return new AttributedString(text, style);
  }
}
