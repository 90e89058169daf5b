package fourghosts.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("fourghosts");

    @Test
    void theEngineUsesOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("fourghosts.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("fourghosts.engine..", "java..", "org.jspecify..", "")
                .check(PRODUCT);
    }

    @Test
    void theGameHasNoFilesClockOrThreads() {
        noClasses()
                .that()
                .resideInAnyPackage("fourghosts.engine.game..", "fourghosts.engine.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.time..", "java.util.concurrent..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void lessonsKnowNothingOfTheServer() {
        noClasses()
                .that()
                .resideInAPackage("fourghosts.lessons..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fourghosts.server..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheSandboxRunsJavaScript() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fourghosts.server.sandbox..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.graalvm.polyglot..")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("fourghosts.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
