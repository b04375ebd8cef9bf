package io.github.gridgames.tictactoe.internal.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A node's properties as a map that can be edited. It takes only what SGF can write and read. */
public final class SgfProperties extends AbstractMap<String, List<String>> {
  private static final Pattern NAME = Pattern.compile("[A-Z0-9]++");

  private final Supplier<SgfNode> node;
  private final BiConsumer<String, SgfNode> onEdit;

  /** An edit hands over the name of the property, and the node as it is to be. */
  public SgfProperties(Supplier<SgfNode> node, BiConsumer<String, SgfNode> onEdit) {
    this.node = node;
    this.onEdit = onEdit;
  }

  @Override
  public @Nullable List<String> put(String name, List<String> values) {
    if (!NAME.matcher(requireNonNull(name, "name")).matches()) {
      throw new IllegalArgumentException(
          "A property's name has capital letters and digits alone, so it cannot be '" + name + "'");
    }
    if (requireNonNull(values, "values").isEmpty()) {
      throw new IllegalArgumentException(
          name + " needs a value, which may be \"\"; to drop the property, remove it");
    }
    List<String> texts = values.stream().map(SgfProperties::withLineFeeds).collect(toList());
    SgfNode edited = node.get().with(name, texts);
    if (edited.values().size() > SgfNode.MAX_VALUES) {
      throw new IllegalArgumentException(
          "A node may hold at most " + SgfNode.MAX_VALUES + " values");
    }
    if (SgfValue.isMove(name)
        && edited.values().stream().filter(value -> SgfValue.isMove(value.name())).count() > 1) {
      throw new IllegalArgumentException(
          "A node holds one move, so it cannot take " + name + values);
    }
    List<String> earlier = get(name);
    onEdit.accept(name, edited);
    return earlier;
  }

  /** SGF has no way to tell one kind of line break from another. */
  private static String withLineFeeds(String value) {
    return requireNonNull(value, "value").replace("\r\n", "\n").replace('\r', '\n');
  }

  @Override
  public Set<Entry<String, List<String>>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return node.get().toMap().size();
      }

      @Override
      public Iterator<Entry<String, List<String>>> iterator() {
        return new Entries();
      }
    };
  }

  /** Walks the properties as they were when it began, and edits them as they are. */
  private final class Entries implements Iterator<Entry<String, List<String>>> {
    private final Iterator<Entry<String, List<String>>> snapshot =
        node.get().toMap().entrySet().iterator();
    private String name = "";

    @Override
    public boolean hasNext() {
      return snapshot.hasNext();
    }

    @Override
    public Entry<String, List<String>> next() {
      Entry<String, List<String>> entry = snapshot.next();
      name = entry.getKey();
      return new SimpleEntry<>(entry) {
        private static final long serialVersionUID = 1L;

        @Override
        public List<String> setValue(List<String> values) {
          put(getKey(), values);
          return super.setValue(values);
        }
      };
    }

    @Override
    public void remove() {
      snapshot.remove();
      onEdit.accept(name, node.get().with(name, List.of()));
    }
  }
}
