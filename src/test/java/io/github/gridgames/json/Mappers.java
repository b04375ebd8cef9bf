package io.github.gridgames.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.gson.Gson;
import io.github.gridgames.json.JsonSamples.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Jackson 2, Jackson 3 and Gson, with no settings. */
public final class Mappers {
  private static final com.fasterxml.jackson.databind.ObjectMapper JACKSON_2 =
      new com.fasterxml.jackson.databind.ObjectMapper();
  private static final tools.jackson.databind.ObjectMapper JACKSON_3 =
      new tools.jackson.databind.ObjectMapper();
  private static final Gson GSON = new Gson();

  private Mappers() {}

  public static void main(String[] args) throws IOException {
    writeAll().forEach(System.out::println);
    readAll().forEach(System.out::println);
  }

  /** What the three write for each sample in turn. */
  public static List<String> writeAll() throws IOException {
    List<String> written = new ArrayList<>();
    for (Sample sample : JsonSamples.all().values()) {
      written.addAll(write(sample));
    }
    return written;
  }

  /** What both Jacksons make of each readable value's JSON: whole, and without each of its keys. */
  public static List<String> readAll() throws IOException {
    List<String> results = new ArrayList<>();
    for (Object value : JsonSamples.readable()) {
      results.addAll(read(JACKSON_2.writeValueAsString(value), value.getClass()));
      for (String json : withEachKeyMissingOrNull(value)) {
        results.addAll(read(json, value.getClass()));
      }
    }
    return results;
  }

  static List<String> withEachKeyMissingOrNull(Object value) throws IOException {
    ObjectNode whole = JACKSON_2.valueToTree(value);
    List<String> texts = new ArrayList<>(List.of("{}"));
    for (String key : whole.properties().stream().map(Map.Entry::getKey).toList()) {
      ObjectNode damaged = whole.deepCopy();
      damaged.putNull(key);
      texts.add(damaged.toString());
      damaged.remove(key);
      texts.add(damaged.toString());
    }
    return texts;
  }

  /** What each Jackson reads, written as JSON again; or "refused". */
  static List<String> read(String json, Class<?> type) throws IOException {
    List<String> results = new ArrayList<>();
    try {
      results.add(JACKSON_2.writeValueAsString(JACKSON_2.readValue(json, type)));
    } catch (com.fasterxml.jackson.databind.DatabindException refusal) {
      results.add("refused");
    }
    try {
      results.add(JACKSON_2.writeValueAsString(JACKSON_3.readValue(json, type)));
    } catch (tools.jackson.databind.DatabindException refusal) {
      results.add("refused");
    }
    return results;
  }

  /** What each of the three writes. */
  static List<String> write(Sample sample) throws IOException {
    return List.of(
        JACKSON_2.writeValueAsString(sample.value()),
        JACKSON_3.writeValueAsString(sample.value()),
        GSON.toJson(sample.plain()));
  }
}
