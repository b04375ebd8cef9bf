package io.github.gridgames.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The library does no I/O, so keeping its texts in files is the app's part. */
final class SaveFiles {
  /** Above any saved game, and low enough not to fill the heap with a wrong file. */
  private static final long MAX_BYTES = 1L << 26;

  private SaveFiles() {}

  static String read(String name) {
    try {
      Path file = path(name);
      if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()
          || Files.size(file) > MAX_BYTES) {
        throw new IllegalArgumentException(name + " is not a saved game");
      }
      byte[] bytes = Files.readAllBytes(file);
      // Notepad's "Unicode" is UTF-16, which begins with the bytes FF FE or FE FF.
      boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
      return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    } catch (IOException failure) {
      throw failed("read", name, failure);
    }
  }

  /** Replaces an earlier save, but no other file. */
  static void write(String name, String text) {
    try {
      if (Files.exists(path(name))
          && !read(name).isEmpty()
          && !read(name).contains("grid-games ")) {
        throw new IllegalArgumentException(name + " exists, and is not a saved game");
      }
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
    String why = cause instanceof NoSuchFileException ? "no such file or folder" : cause.toString();
    return new UncheckedIOException("Cannot " + verb + " " + name + ": " + why, cause);
  }
}
