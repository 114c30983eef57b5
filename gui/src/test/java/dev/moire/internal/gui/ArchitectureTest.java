package dev.moire.internal.gui;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MODULE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.moire.internal.gui");

  @Test
  void theEditorReachesTheCompilersPassesOnlyThroughTheEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..lower",
            "..optimise",
            "..slice",
            "..codegen",
            "..llvm",
            "org.bytedeco..",
            "..jit",
            "..cli..")
        .check(MODULE);
  }

  @Test
  void itsPackagesHaveNoCycle() {
    slices().matching("dev.moire.internal.gui.(*)..").should().beFreeOfCycles().check(MODULE);
  }
}
