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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node's properties as a map that can be edited. It takes only what SGF can write and read. */
public final class SgfProperties extends AbstractMap<String, List<String>> {
  private final Supplier<SgfNode> node;
  private final boolean isRoot;
  private final BiConsumer<String, SgfNode> onEdit;

  /** An edit hands over the name of the property, and the node as it is to be. */
  public SgfProperties(Supplier<SgfNode> node, boolean isRoot, BiConsumer<String, SgfNode> onEdit) {
    this.node = node;
    this.isRoot = isRoot;
    this.onEdit = onEdit;
  }

  @Override
  public @Nullable List<String> put(String name, List<String> texts) {
    List<String> earlier = get(requireNonNull(name, "name"));
    if (requireNonNull(texts, "values").equals(earlier)) {
      return earlier;
    } else if (earlier == null && !name.matches("[A-Z]++")) {
      throw new IllegalArgumentException(
          "A property's name has capital letters alone, so it cannot be '" + name + "'");
    } else if (!isRoot && SgfValue.OF_THE_ROOT.contains(name)) {
      throw new IllegalArgumentException(name + " belongs in the root, and this node is not one");
    } else if (texts.isEmpty()) {
      throw new IllegalArgumentException(
          name + " needs a value, which may be \"\"; to drop the property, remove it");
    } else if (texts.size() > 1 && SgfValue.SINGLES.contains(name)) {
      throw new IllegalArgumentException(name + " holds one value, not " + texts.size());
    } else if (SgfValue.isMove(name) && earlier == null && node.get().move().isPresent()) {
      throw new IllegalArgumentException(
          "A node holds one move, so it cannot take " + name + texts);
    }
    Stream<SgfValue> values = texts.stream().map(text -> SgfValue.of(name, text));
    SgfNode edited = node.get().with(name, values.collect(toList()));
    if (edited.values().size() > SgfNode.MAX_VALUES) {
      throw new IllegalArgumentException(
          "A node may hold at most " + SgfNode.MAX_VALUES + " values");
    }
    onEdit.accept(name, edited);
    return earlier;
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
