package io.github.gridgames.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Predicate;

/** The library does no I/O, so keeping its texts in files is the app's part. */
final class SaveFiles {
  /** Above any saved game, and low enough not to fill the heap with a wrong file. */
  private static final long MAX_BYTES = 1L << 26;

  private SaveFiles() {}

  static String read(String name) {
    try {
      BasicFileAttributes file = Files.readAttributes(path(name), BasicFileAttributes.class);
      if (!file.isRegularFile() || file.size() > MAX_BYTES) {
        throw new IllegalArgumentException(name + " is not a saved game");
      }
      return Files.readString(path(name));
    } catch (IOException failure) {
      throw failed("read", name, failure);
    }
  }

  /** Replaces an earlier save, but no other file. */
  static void writeSave(String name, String text) {
    write(name, text, old -> old.contains("grid-games "), "is not a saved game");
  }

  /** Refuses, with the given cause, a file whose text may not be lost. */
  static void write(String name, String text, Predicate<String> replaceable, String cause) {
    String old = Files.exists(path(name)) ? read(name) : "";
    if (!old.isEmpty() && !replaceable.test(old)) {
      throw new IllegalArgumentException(name + " exists, and " + cause);
    }
    try {
      Files.writeString(path(name), text);
    } catch (IOException failure) {
      throw failed("write", name, failure);
    }
  }

  private static Path path(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("Name a file, as in: save game.txt");
    }
    return Path.of(name);
  }

  private static UncheckedIOException failed(String verb, String name, IOException cause) {
    String why = cause.toString();
    if (cause instanceof NoSuchFileException) {
      why = "no such file or folder";
    } else if (cause instanceof CharacterCodingException) {
      why = "its text is not UTF-8";
    }
    return new UncheckedIOException("Cannot " + verb + " " + name + ": " + why, cause);
  }
}
