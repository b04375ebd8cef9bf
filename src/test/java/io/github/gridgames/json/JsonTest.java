package io.github.gridgames.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import com.google.gson.reflect.TypeToken;
import io.github.gridgames.Cell;
import io.github.gridgames.json.JsonSamples.Sample;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.WinStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  /** Clients rely on these keys, so they may never change. */
  private static final String PROMISED =
      """
      {
      "board": {"rows": 2, "cols": 2, "cells": ["X.", "O."]},
      "start": {"status": "IN_PROGRESS", "turn": "X",
        "board": {"rows": 2, "cols": 2, "cells": ["X.", "O."]}},
      "game": {"status": "IN_PROGRESS", "turn": "X",
        "board": {"rows": 2, "cols": 2, "cells": ["X.", "O."]}},
      "cell": {"row": 0, "col": 1},
      "won": {"status": "WON", "winner": "X", "ending": "PLAYED_OUT",
        "line": [{"row": 0, "col": 0}, {"row": 0, "col": 1}], "lastMove": {"row": 0, "col": 1},
        "board": {"rows": 2, "cols": 2, "cells": ["XX", "O."]}},
      "resigned": {"status": "WON", "winner": "O", "ending": "RESIGNATION", "line": [],
        "board": {"rows": 2, "cols": 2, "cells": ["X.", "O."]}},
      "drawn": {"status": "DRAW", "ending": "AGREEMENT",
        "board": {"rows": 2, "cols": 2, "cells": ["X.", "O."]}},
      "analysis": {"line": [{"row": 0, "col": 1}], "score": 1, "proved": true},
      "review": {"player": "X", "move": {"row": 1, "col": 1}, "score": 1,
        "best": {"line": [{"row": 0, "col": 1}], "score": 1, "proved": true}},
      "off": {"error": "OutOfBounds", "message": "Cell (2,0) is off the 2x3 board",
        "cell": {"row": 2, "col": 0}},
      "occupied": {"error": "CellOccupied", "message": "Cell (1,1) is occupied by O",
        "cell": {"row": 1, "col": 1}, "mark": "O"},
      "forbidden": {"error": "ForbiddenMove",
        "message": "X may not play (0,2): the mark would fall to (1,2)",
        "player": "X", "cell": {"row": 0, "col": 2}, "reason": "the mark would fall to (1,2)"},
      "early": {"error": "NotYourTurn", "message": "It is X's turn, not O's",
        "player": "O", "turn": "X"},
      "stale": {"error": "StaleMove", "message": "The game changed while X was choosing (0,0)",
        "player": "X", "cell": {"row": 0, "col": 0}},
      "over": {"error": "GameOver", "message": "The game is over: O won", "result": "O won"},
      "view": {"grid": "rectangle", "rows": 2, "cols": 4, "mineCount": 2, "state": "IN_PROGRESS",
        "cells": ["01..", "01.."]},
      "minesweeperGame": {"grid": "rectangle", "rows": 2, "cols": 4, "mineCount": 2,
        "state": "IN_PROGRESS", "cells": ["01..", "01.."], "lives": 1, "remainingFlags": 2},
      "minesweeperBoard": {"grid": "rectangle", "rows": 1, "cols": 2, "mineCount": 1,
        "state": "NOT_STARTED", "cells": [".."]},
      "click": {"kind": "REVEAL", "cell": {"row": 0, "col": 0}, "millis": 250},
      "statistics": {"threeBV": 1, "solvedThreeBV": 1, "clicks": 1, "wastedClicks": 0, "millis": 0},
      "tile": {"kind": "OPEN", "adjacentMines": 1},
      "changes": {"(0,0)": {"kind": "OPEN", "adjacentMines": 1}},
      "verdict": {"click": {"kind": "REVEAL", "cell": {"row": 0, "col": 0}, "millis": 250},
        "risk": 0.25, "leastRisk": 0.25},
      "odds": {"probability": [[0, 1, 0, 0, 0.5, 0.5]],
        "safeCells": [{"row": 0, "col": 3}], "certainMines": [{"row": 0, "col": 1}]},
      "hint": {"kind": "SAFE", "cell": {"row": 0, "col": 3}, "risk": 0, "reason": "ONE_NUMBER",
        "focus": [{"row": 0, "col": 1}, {"row": 0, "col": 2}],
        "because": [{"row": 0, "col": 0}, {"row": 0, "col": 2}], "isWronglyFlagged": true,
        "explanation":
          "The 1 at (0,2) already touches its mine at (0,1). So (0,3) is safe, and its flag is wrong."}
      }
      """;

  static Set<String> names() {
    return JsonSamples.all().keySet();
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyMapperWritesThePromisedKeys(String name) throws IOException {
    assertThat(Mappers.write(JsonSamples.all().get(name)))
        .extracting(JsonParser::parseString)
        .containsOnly(JsonParser.parseString(PROMISED).getAsJsonObject().get(name));
  }

  static Stream<Object> readable() {
    Stream<Object> others =
        Stream.of("tile", "statistics", "verdict", "analysis", "review")
            .map(name -> JsonSamples.all().get(name).value());
    return Stream.concat(JsonSamples.readable().stream(), others);
  }

  @ParameterizedTest
  @MethodSource("readable")
  void jacksonReadsAValueBackAndRefusesAKeyThatIsMissingOrNull(Object value) throws IOException {
    String json = new com.fasterxml.jackson.databind.ObjectMapper().writeValueAsString(value);
    assertThat(Mappers.read(json, value.getClass())).containsExactly(json, json);
    for (String damaged : Mappers.withEachKeyMissingOrNull(value)) {
      assertThat(Mappers.read(damaged, value.getClass())).as(damaged).containsOnly("refused");
    }
  }

  @Seeded
  void aBoardComesBackFromItsJsonByAnyMapper(@ForAll("games") Game game) throws IOException {
    Board board = game.board();
    String json = new Gson().toJson(board.toMap());
    assertThat(Mappers.read(json, Board.class)).containsExactly(json, json);
    assertThat(Board.fromMap(new Gson().fromJson(json, new TypeToken<Map<String, Object>>() {})))
        .isEqualTo(board);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'rows': 3, 'cols': 2, 'cells': ['X..', '.O.']}",
        "{'rows': 2, 'cols': 2, 'cells': ['X..', '.O.']}",
        "{'rows': 2, 'cols': 3.5, 'cells': ['X..', '.O.']}",
        "{'rows': 2, 'cols': 4294967299, 'cells': ['X..', '.O.']}",
        "{'rows': 2, 'cols': 3, 'cells': ['X..', null]}",
        "{'rows': 2, 'cols': 3, 'cells': ['X.', '..O.']}",
        "{'rows': 0, 'cols': 0, 'cells': []}"
      })
  void aBoardWhoseKeysDisagreeIsRefused(String json) throws IOException {
    assertThat(Mappers.read(json.replace('\'', '"'), Board.class)).containsOnly("refused");
  }

  @Test
  void aMapHoldsOnlyPlainValuesAndCannotBeChanged() {
    assertThat(JsonSamples.all().values())
        .filteredOn(sample -> sample.plain() != sample.value())
        .isNotEmpty()
        .allSatisfy(sample -> assertPlain(sample.plain()));
  }

  private static void assertPlain(Object value) {
    if (value instanceof Map<?, ?> map) {
      assertThatThrownBy(map::clear).isInstanceOf(UnsupportedOperationException.class);
      map.values().forEach(JsonTest::assertPlain);
    } else if (value instanceof List<?> list) {
      assertThat(list).isUnmodifiable().allSatisfy(JsonTest::assertPlain);
    } else {
      assertThat(value).isInstanceOfAny(String.class, Number.class, Boolean.class);
    }
  }

  /** The twin has other rules, and all but the last move in its start. */
  @Seeded
  void gamesOfKInARowThatLookTheSameGiveTheSameJson(@ForAll("games") Game game) throws IOException {
    WinStrategy rules = new Misere(new Misere(game.rules()));
    Game twin = new Game(game.board(), rules);
    Cell last = game.state().lastMove().orElse(null);
    if (last != null) {
      twin = new Game(game.board().without(last), rules);
      twin.play(last);
    }
    assertThat(Mappers.write(new Sample(twin.state(), twin.state().toMap())))
        .isEqualTo(Mappers.write(new Sample(game.state(), game.state().toMap())));
  }

  /** The twin has the mines that touch no open cell elsewhere, and got there by other clicks. */
  @Seeded
  void gamesOfMinesweeperThatLookTheSameGiveTheSameJson(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Grid grid = Grid.rectangle(5, 6);
    Cell start = new Cell(random.nextInt(5), random.nextInt(6));
    MinesweeperGame game = new MinesweeperGame(grid, 7, new RandomPlacer(seed));
    Set<Cell> opened = Set.copyOf(game.reveal(start));
    List<Cell> unseen = new ArrayList<>(grid.cells());
    unseen.removeIf(
        cell -> opened.contains(cell) || !Collections.disjoint(opened, grid.neighbors(cell)));
    Collections.shuffle(unseen, random);
    Set<Cell> mines = new HashSet<>(game.layout().orElseThrow().mines());
    unseen.forEach(mines::remove);
    mines.addAll(unseen.subList(0, 7 - mines.size()));

    MinesweeperGame twin = new MinesweeperGame(grid, 7, (any, count, click) -> mines);
    twin.toggleFlag(start);
    twin.toggleFlag(start);
    twin.play(new Click(Click.Kind.REVEAL, start, 900));
    assertThat(Mappers.write(new Sample(twin, twin.toMap())))
        .isEqualTo(Mappers.write(new Sample(game, game.toMap())));
    assertThat(twin.statistics().threeBV()).isEqualTo(game.statistics().threeBV());
  }

  @Provide
  Arbitrary<Game> games() {
    return Games.underEveryRule(6);
  }
}
