package io.github.gridgames.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/**
 * For Android below API 35, the build tools turn records into plain classes. Jackson knows a record
 * by the name of its superclass alone, so it would find no property in them.
 */
class AndroidRecordsTest {
  /** Loads the project's classes with {@code Object} in the place of {@code Record}. */
  private static final class WithoutRecords extends ClassLoader {
    WithoutRecords() {
      super(AndroidRecordsTest.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith("io.github.gridgames.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
        // The two names are equally long, so the class file stays valid.
        byte[] code =
            new String(file.readAllBytes(), ISO_8859_1)
                .replace("java/lang/Record", "java/lang/Object")
                .getBytes(ISO_8859_1);
        return defineClass(name, code, 0, code.length);
      } catch (IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }
  }

  @Test
  void theMappersWriteAndReadTheSameWhereRecordsArePlainClasses() throws Exception {
    ClassLoader android = new WithoutRecords();
    assertThat(android.loadClass(Cell.class.getName()).isRecord()).isFalse();
    assertThat(android.loadClass(Mappers.class.getName()).getMethod("writeAll").invoke(null))
        .isEqualTo(Mappers.writeAll());
    assertThat(android.loadClass(Mappers.class.getName()).getMethod("readAll").invoke(null))
        .isEqualTo(Mappers.readAll());
  }
}
