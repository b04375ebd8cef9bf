package io.github.gridgames.project;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import java.io.IOException;
import java.io.Serializable;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "io.github.gridgames";

  private static final String RULES = ROOT + ".tictactoe";
  private static final String FORMATS = RULES + ".internal.text";
  private static final DescribedPredicate<JavaClass> FACADES =
      belongToAnyOf(GameNotation.class, GameNode.class)
          .or(JavaClass.Predicates.simpleName("GameRecorder"));

  /** The classes that may read a resource of the jar. */
  private static final String RESOURCE_READERS =
      "Resource|Parser|WeightsFile|BookFile|ShippedPatterns";

  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  /**
   * The variants belong to the layer of the rules. A saved game makes the mine solver's placers
   * again, so one class may name them.
   */
  @Test
  void aPackageUsesOnlyItsOwnLayerAndThoseAboveIt() {
    for (JavaClass type : LIBRARY) {
      String own = layerOf(type.getPackageName());
      assertThat(
              type.getDirectDependenciesFromSelf().stream()
                  .filter(use -> !savesAPlacer(use))
                  .map(use -> use.getTargetClass().getBaseComponentType().getPackageName())
                  .filter(used -> used.startsWith(ROOT)))
          .as("the packages that %s uses", type.getName())
          .allMatch(used -> (own + ".").startsWith(layerOf(used).replace(".variant", "") + "."));
    }
    assertThat(LIBRARY.size()).isGreaterThan(100);
  }

  @Test
  void anExportedPackageKeepsItsApiAndAtMostTenOtherFiles() {
    Map<String, List<String>> otherFiles =
        LIBRARY.stream()
            .filter(type -> type.isTopLevelClass() && !isInternal(type) && !isExported(type))
            .filter(type -> !type.getSimpleName().equals("package-info"))
            .collect(
                groupingBy(JavaClass::getPackageName, mapping(JavaClass::getSimpleName, toList())));
    assertThat(otherFiles.values())
        .isNotEmpty()
        .allSatisfy(files -> assertThat(files).hasSizeLessThanOrEqualTo(10));
  }

  @Test
  void everyPackageSaysItsJobAndIsNullMarked() throws IOException {
    for (String name : LIBRARY.stream().map(JavaClass::getPackageName).collect(toSet())) {
      Path file = Path.of("src/main/java", name.replace('.', '/'), "package-info.java");
      assertThat(Files.readString(file)).as(name).startsWith("/**").contains("NullMarked");
    }
  }

  @Test
  void theInternalPackagesOfTheMineSolverFormNoCycle() {
    slices()
        .matching(ROOT + ".(**)")
        .should()
        .beFreeOfCycles()
        .check(LIBRARY.that(resideInAPackage(ROOT + ".minesweeper.solver.internal..")));
  }

  @Test
  void thePackagesOfKInARowFormNoCycleButThroughTheFormatsAndTheSharedCore() {
    slices()
        .matching(ROOT + ".(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(FACADES, resideInAPackage(FORMATS))
        .ignoreDependency(resideInAPackage(RULES), resideInAPackage(RULES + ".internal.core"))
        .check(LIBRARY.that(resideInAPackage(RULES + "..")));
  }

  @Test
  void onlyTheFacadesKnowTheFormats() {
    noClasses()
        .that(not(FACADES.or(resideInAPackage(FORMATS))))
        .should()
        .dependOnClassesThat(FACADES.or(resideInAPackage(FORMATS)))
        .check(LIBRARY);
  }

  @Test
  void theCoreNamesNoRule() {
    String core = "Game|History|InProgress|CheckedRules|AllowedCells|Setup|Won|Draw|PlainVariant";
    noClasses()
        .that()
        .haveNameMatching(RULES + "(.internal.core)?.(" + core + ")(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*(InARow|Renju|Gravity|Misere|Runs|RuleDescriptor|\\.variant\\.).*")
        .check(LIBRARY);
  }

  @Test
  void theVariantsUseThePublicApiAlone() {
    noClasses()
        .that()
        .resideInAPackage(RULES + ".variant")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(ROOT + "..internal..")
        .check(LIBRARY);
  }

  @Test
  void noInternalTypeShowsInAnExportedSignature() {
    assertThat(LIBRARY.stream().filter(ArchitectureTest::isExported))
        .isNotEmpty()
        .allSatisfy(
            type ->
                assertThat(typesShownBy(type))
                    .as("the types that %s shows", type.getName())
                    .filteredOn(shown -> shown.getPackageName().startsWith(ROOT))
                    .allMatch(ArchitectureTest::isExported));
  }

  @Test
  void theLibraryUsesNoPartOfTheJdkThatDoesIo() {
    Set<String> harmless =
        Set.of(
            Serializable.class.getName(),
            "java.lang.ref.SoftReference",
            "java.nio.ByteBuffer",
            "java.nio.ShortBuffer",
            "java.nio.IntBuffer",
            "java.nio.BufferUnderflowException",
            "java.nio.charset.Charset",
            "java.nio.charset.StandardCharsets",
            "java.security.GeneralSecurityException",
            "java.security.MessageDigest",
            "java.security.NoSuchAlgorithmException",
            "java.security.SecureRandom",
            "java.util.zip.CRC32");
    Set<String> packages =
        Set.of(
            "",
            "java.lang",
            "java.lang.annotation",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.math",
            "java.time",
            "java.util",
            "java.util.function",
            "java.util.regex",
            "java.util.stream",
            "java.util.concurrent.atomic",
            "org.jspecify.annotations",
            "com.fasterxml.jackson.annotation",
            "com.google.errorprone.annotations");
    assertThat(
            LIBRARY.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> !readsAResource(use))
                .map(use -> use.getTargetClass().getBaseComponentType())
                .distinct())
        .allMatch(
            used ->
                used.isPrimitive()
                    || used.getPackageName().startsWith(ROOT)
                    || packages.contains(used.getPackageName())
                    || harmless.contains(used.getName())
                    || used.getName()
                        .matches("java.util.concurrent.(CancellationException|ThreadLocalRandom)"));
  }

  @Test
  void theLibraryPrintsNothingReadsNoSettingAndStartsNoThread() {
    assertThat(LIBRARY.stream().flatMap(type -> type.getAccessesFromSelf().stream()))
        .filteredOn(access -> !isHarmless(access))
        .isEmpty();
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(java.util.Timer.class, java.util.Scanner.class)
        .check(LIBRARY);
    noMethods().should().haveName("main").check(LIBRARY);
  }

  @Test
  void thereIsNoGlobalVariable() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .check(LIBRARY);
  }

  @Test
  void publicTypesAreClosed() {
    classes()
        .that()
        .arePublic()
        .and()
        .resideOutsideOfPackage("..internal..")
        .and()
        .areNotInterfaces()
        .and()
        .doNotHaveSimpleName("IllegalMove")
        .should()
        .haveModifier(JavaModifier.FINAL)
        .check(LIBRARY);
  }

  @Test
  void noTwoFilesShareAName() {
    assertThat(LIBRARY.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @Test
  void theModuleNeedsJavaBaseAloneAndHidesItsInternals() {
    ModuleDescriptor module =
        ModuleFinder.of(Path.of("target", "classes")).find(ROOT).orElseThrow().descriptor();
    assertThat(
            module.requires().stream()
                .filter(
                    need -> !need.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name))
        .containsExactly("java.base");
    assertThat(module.exports().stream().map(export -> export.source().substring(ROOT.length())))
        .containsExactlyInAnyOrder(
            "",
            ".tictactoe",
            ".tictactoe.bot",
            ".tictactoe.variant",
            ".minesweeper",
            ".minesweeper.solver");
  }

  private static boolean isHarmless(JavaAccess<?> access) {
    String caller = access.getOriginOwner().getSimpleName();
    String name = access.getName();
    return switch (access.getTargetOwner().getName()) {
      case "java.lang.System" -> name.matches("nanoTime|arraycopy");
      case "java.lang.Thread" -> name.matches("currentThread|isInterrupted|holdsLock");
      case "java.lang.Runtime" -> caller.equals("Meter") && name.matches("getRuntime|maxMemory");
      case "java.lang.ProcessBuilder" -> false;
      default ->
          name.startsWith("getResource")
              ? caller.matches(RESOURCE_READERS)
              : !name.matches("printStackTrace|parallel.*|getInteger");
    };
  }

  private static boolean savesAPlacer(Dependency use) {
    return use.getOriginClass().getSimpleName().equals("SavedPlacer")
        && use.getTargetClass().getSimpleName().matches("NoGuessPlacer|LuckyPlacer|Reason");
  }

  private static boolean readsAResource(Dependency use) {
    return use.getOriginClass().getSimpleName().matches(RESOURCE_READERS)
        && use.getTargetClass()
            .getName()
            .matches("java.(io|util.zip).((Data|GZIP)?InputStream|(Unchecked)?IOException)");
  }

  private static boolean isExported(JavaClass type) {
    return !isInternal(type)
        && type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
  }

  private static boolean isInternal(JavaClass type) {
    return !layerOf(type.getPackageName()).equals(type.getPackageName());
  }

  /** The types that a user meets: its supertypes, and those of its accessible members. */
  private static Stream<JavaClass> typesShownBy(JavaClass type) {
    Stream<JavaClass> supertypes =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .flatMap(supertype -> supertype.getAllInvolvedRawTypes().stream());
    Stream<JavaClass> ofMembers =
        type.getMembers().stream()
            .filter(
                member ->
                    member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    return Stream.concat(supertypes, ofMembers);
  }

  /** The exported package that a package is, or whose machinery it holds. */
  private static String layerOf(String name) {
    return name.replaceFirst("\\.internal\\b.*", "");
  }
}
