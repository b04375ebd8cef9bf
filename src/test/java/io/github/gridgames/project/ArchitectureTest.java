package io.github.gridgames.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.Serializable;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "io.github.gridgames";
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void aPackageUsesOnlyItsOwnLayerAndThoseAboveIt() {
    for (JavaClass type : LIBRARY) {
      String own = layerOf(type.getPackageName());
      assertThat(
              type.getDirectDependenciesFromSelf().stream()
                  .map(use -> use.getTargetClass().getBaseComponentType().getPackageName())
                  .filter(used -> used.startsWith(ROOT)))
          .as("the packages that %s uses", type.getName())
          .allMatch(used -> (own + ".").startsWith(layerOf(used) + "."));
    }
    assertThat(LIBRARY.size()).isGreaterThan(100);
  }

  @Test
  void theLibraryUsesNoPartOfTheJdkThatDoesIo() {
    Set<String> harmless =
        Set.of(
            Serializable.class.getName(),
            "java.nio.ByteBuffer",
            "java.nio.IntBuffer",
            "java.nio.BufferUnderflowException",
            "java.nio.charset.Charset",
            "java.nio.charset.StandardCharsets",
            "java.security.GeneralSecurityException",
            "java.security.MessageDigest",
            "java.security.NoSuchAlgorithmException",
            "java.security.SecureRandom",
            "java.util.zip.CRC32",
            "com.fasterxml.jackson.annotation.JsonValue");
    Set<String> packages =
        Set.of(
            "",
            "java.lang",
            "java.lang.invoke",
            "java.lang.runtime",
            "java.math",
            "java.time",
            "java.util",
            "java.util.function",
            "java.util.stream",
            "java.util.concurrent.atomic",
            "org.jspecify.annotations",
            "com.google.errorprone.annotations");
    assertThat(
            LIBRARY.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(use -> use.getTargetClass().getBaseComponentType()))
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
    Map<String, String> allowed =
        Map.of(
            "java.lang.System",
            "nanoTime|arraycopy",
            "java.lang.Thread",
            "currentThread|isInterrupted|holdsLock",
            "java.lang.Runtime",
            "",
            "java.lang.ProcessBuilder",
            "");
    assertThat(
            LIBRARY.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(
                    access ->
                        !access
                                .getName()
                                .matches(
                                    allowed.getOrDefault(access.getTargetOwner().getName(), ".*"))
                            || access
                                .getName()
                                .matches("printStackTrace|parallel.*|getResource.*|getInteger")))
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
  void publicTypesAreClosedAndHaveNamesOfTheirOwn() {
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
    assertThat(
            LIBRARY.stream()
                .filter(
                    type ->
                        type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getSimpleName))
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
            "", ".tictactoe", ".tictactoe.bot", ".minesweeper", ".minesweeper.solver");
  }

  /** The exported package that a package is, or whose machinery it holds. */
  private static String layerOf(String name) {
    return name.replaceFirst("\\.internal\\b.*", "");
  }
}
