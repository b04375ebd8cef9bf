import static java.util.stream.Collectors.joining;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.output.OutputFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the jars of two builds, for check-api. */
final class ApiCheck {
  private ApiCheck() {}

  /** Takes the earlier build's folder, this one's, the allowed breaks and the changelog. */
  public static void main(String[] args) throws IOException {
    List<String> allowed = Files.readAllLines(Path.of(args[2]));
    String newestSteps = Files.readString(Path.of(args[3])).split("(?m)^## ")[1];
    List<String> faults = new ArrayList<>();
    for (String found : breaks(jarsIn(args[0]), jarsIn(args[1]))) {
      String name = found.split("[ (]")[0];
      if (!allowed.contains(found)) {
        faults.add("Not in " + args[2] + ": " + found);
      }
      if (!Pattern.compile("`" + Pattern.quote(name) + "[`(]").matcher(newestSteps).find()) {
        faults.add("No upgrade step in the first section of " + args[3] + " names `" + name + "`");
      }
    }
    if (!faults.isEmpty()) {
      faults.forEach(System.err::println);
      System.exit(1);
    }
    System.out.println("The API has no break but those that are allowed and explained.");
  }

  /** The library, and the test kit if the build has one. */
  private static List<JApiCmpArchive> jarsIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      List<JApiCmpArchive> jars =
          files
              .filter(file -> file.getFileName().toString().matches(".*(?<!sources|javadoc)\\.jar"))
              .map(jar -> new JApiCmpArchive(jar.toFile(), "0"))
              .toList();
      if (jars.isEmpty()) {
        throw new IllegalArgumentException("There is no jar in " + folder);
      }
      return jars;
    }
  }

  /** Each is a type or a member, and what happened to it: {@code Game.undo() METHOD_REMOVED}. */
  private static Set<String> breaks(List<JApiCmpArchive> earlier, List<JApiCmpArchive> now) {
    Options options = Options.newDefault();
    options.setIgnoreMissingClasses(true);
    List<JApiClass> types =
        new JarArchiveComparator(JarArchiveComparatorOptions.of(options)).compare(earlier, now);
    new OutputFilter(options).filter(types); // Leaves what is public or protected.
    Set<String> breaks = new TreeSet<>();
    for (JApiClass type : types) {
      if (type.getFullyQualifiedName().contains(".internal.")) {
        continue;
      }
      String name = simple(type.getFullyQualifiedName());
      add(breaks, name, type);
      if (type.getNewClass().isPresent()) {
        add(breaks, name, type.getSuperclass());
        type.getInterfaces().forEach(parent -> add(breaks, name, parent));
        type.getConstructors().forEach(maker -> add(breaks, name + parameters(maker), maker));
        type.getFields().forEach(field -> add(breaks, name + "." + field.getName(), field));
        type.getMethods()
            .forEach(
                method -> add(breaks, name + "." + method.getName() + parameters(method), method));
      }
    }
    return breaks;
  }

  private static void add(Set<String> breaks, String name, JApiCompatibility part) {
    part.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .forEach(change -> breaks.add(name + " " + change.getType()));
  }

  private static String parameters(JApiBehavior method) {
    return method.getParameters().stream()
        .map(parameter -> simple(parameter.getType()))
        .collect(joining(", ", "(", ")"));
  }

  private static String simple(String type) {
    return type.substring(type.lastIndexOf('.') + 1).replace('$', '.');
  }
}
