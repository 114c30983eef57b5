package dev.moire.internal.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MODULE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.moire.internal.spark");

  @Test
  void aClusterRendersThroughTheSameJobsAsOneMachine() {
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
            "..render",
            "..plan",
            "..stage")
        .check(MODULE);
  }
}
