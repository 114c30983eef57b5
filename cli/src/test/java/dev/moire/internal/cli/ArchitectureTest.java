package dev.moire.internal.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each package may use those before it. Maven keeps the modules above these in their order. */
  private static final List<String> ORDER =
      List.of(
          "syntax",
          "imaging",
          "param",
          "ssa",
          "builtin",
          "tree",
          "compose",
          "dialect",
          "check",
          "scene",
          "routine",
          "program",
          "footprint",
          "lower",
          "optimise",
          "interpret",
          "spirv",
          "glsl",
          "shortcut",
          "slice",
          "plan",
          "llvm",
          "jit",
          "codegen",
          "stage",
          "render",
          "engine",
          "document",
          "catalogue",
          "job",
          "cli");

  private static final JavaClasses MOIRE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.moire");

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(packages(i - 1, i)[0])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(i, ORDER.size()))
          .check(MOIRE);
    }
  }

  @Test
  void everyPackageHasAPlaceInTheOrderOrIsThePublicOne() {
    classes()
        .that()
        .resideOutsideOfPackage("dev.moire")
        .should()
        .resideInAnyPackage(packages(0, ORDER.size()))
        .check(MOIRE);
  }

  @Test
  void onlyTheBuilderAndTheJitTouchLlvm() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..llvm", "..jit")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.bytedeco..")
        .check(MOIRE);
  }

  @Test
  void theCommandLineHasNoJavaFxOnItsPath() {
    assertThatThrownBy(() -> Class.forName("javafx.application.Application"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  private static String[] packages(int from, int to) {
    return ORDER.subList(from, to).stream()
        .map(name -> "dev.moire.internal." + name + "..")
        .toArray(String[]::new);
  }
}
