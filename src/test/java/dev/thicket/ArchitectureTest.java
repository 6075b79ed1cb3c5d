package dev.thicket;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The borders between packages, and what keeps runs deterministic. */
class ArchitectureTest {
    private static final List<String> LAYERS =
            List.of("engine", "format", "runtime", "world", "sandbox", "cli", "server");
    private static final String[] DETERMINISTIC = {"dev.thicket.engine..", "dev.thicket.world.."};

    /** These may give other bits on another processor or JDK; StrictMath's do not. */
    private static final Pattern UNSTABLE_MATH =
            Pattern.compile("a?(sin|cos|tan)h?|atan2|exp|expm1|log(10|1p)?|pow|cbrt|hypot|random");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("dev.thicket");

    @Test
    void importsPointUpTheLayersAndNeverDown() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            String[] below = LAYERS.stream()
                    .skip(layer + 1L)
                    .map(name -> "dev.thicket." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.thicket." + LAYERS.get(layer) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(below)
                    .allowEmptyShould(true)
                    .check(SOURCE);
        }
    }

    @Test
    void everyClassIsInALayer() {
        String[] layers = Stream.concat(
                        LAYERS.stream().map(name -> "dev.thicket." + name + ".."), Stream.of("dev.thicket"))
                .toArray(String[]::new);
        classes().should().resideInAnyPackage(layers).check(SOURCE);
    }

    @Test
    void theEngineNeedsTheJdkAndNothingElse() {
        classes()
                .that()
                .resideInAPackage("dev.thicket.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.thicket.engine..", "java..", "org.jspecify..", "")
                .check(SOURCE);
    }

    @Test
    void springAndJpaAreOnlyInTheServer() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.thicket.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(SOURCE);
    }

    @Test
    void runsUseNoClockNoGlobalRandomnessAndNoHostCode() {
        noClasses()
                .that()
                .resideInAnyPackage(DETERMINISTIC)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\..*|java\\.util\\.(Date|UUID|Random|concurrent\\.ThreadLocalRandom)|java\\.(net|nio\\.file|lang\\.reflect)\\..*")
                .orShould()
                .callMethodWhere(describe("its result differs between runs", ArchitectureTest::isUnstable))
                .check(SOURCE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        classes()
                .should(be(describe(
                        "in a @NullMarked package",
                        (JavaClass type) -> type.getPackage().isAnnotatedWith(NullMarked.class))))
                .check(SOURCE);
    }

    private static boolean isUnstable(JavaMethodCall call) {
        JavaClass owner = call.getTargetOwner();
        String name = call.getName();
        return (owner.isEquivalentTo(Math.class) && UNSTABLE_MATH.matcher(name).matches())
                || (owner.isEquivalentTo(StrictMath.class) && name.equals("random"))
                || (owner.isEquivalentTo(System.class)
                        && List.of("nanoTime", "currentTimeMillis", "identityHashCode")
                                .contains(name))
                || (owner.isEquivalentTo(Double.class) && name.equals("toString"));
    }
}
