package io.github.gridgames.tictactoe.bot.internal.contract;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file of the jar, read when this is made. A failure waits until the value is asked for, so a
 * class that holds one in a constant still loads, and each call gets the same clear error.
 */
public final class Resource<T> {
  /** Turns the file's bytes into its value. */
  public interface Parser<T> {
    T parse(DataInputStream in) throws IOException;
  }

  private final String name;
  private final @Nullable T value;
  private final @Nullable Exception failure;

  /** The file lies beside the parser's class. */
  public Resource(String name, Parser<T> parser) {
    this.name = name;
    T parsed = null;
    Exception damage = null;
    try (InputStream file = parser.getClass().getResourceAsStream(name)) {
      parsed = file == null ? null : parser.parse(new DataInputStream(file));
    } catch (IOException | IllegalArgumentException unreadable) {
      damage = unreadable;
    }
    value = parsed;
    failure = damage;
  }

  public T get() {
    if (value == null) {
      String fault = failure == null ? " is missing from" : " is damaged in";
      throw new IllegalStateException(
          "The resource " + name + fault + " the library's jar, and this game needs it", failure);
    }
    return value;
  }
}
