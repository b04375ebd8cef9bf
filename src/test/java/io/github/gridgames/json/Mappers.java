package io.github.gridgames.json;

import com.google.gson.Gson;
import io.github.gridgames.json.JsonSamples.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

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
  }

  /** What the three write for each sample in turn. */
  public static List<String> writeAll() throws IOException {
    List<String> written = new ArrayList<>();
    for (Sample sample : JsonSamples.all().values()) {
      written.addAll(write(sample));
    }
    return written;
  }

  /** What each of the three writes. */
  static List<String> write(Sample sample) throws IOException {
    return List.of(
        JACKSON_2.writeValueAsString(sample.value()),
        JACKSON_3.writeValueAsString(sample.value()),
        GSON.toJson(sample.plain()));
  }
}
