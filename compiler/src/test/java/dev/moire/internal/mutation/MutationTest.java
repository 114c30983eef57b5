package dev.moire.internal.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import dev.moire.internal.language.TestRender;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Damaged scripts give a diagnostic or an image, and never an exception. To try more, or others:
 *
 * <pre>mvn test -pl compiler -am -Dtest=MutationTest -Dsurefire.failIfNoSpecifiedTests=false \
 *     -Dmutants=100000 -Dmutants.rendered=5000 -Dmutants.seed=2</pre>
 */
class MutationTest {
  private static final long FIRST_SEED = Long.getLong("mutants.seed", 1) << 32;

  /** A mutant may loop for ever. */
  private static final Executor PATIENCE = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);

  private static Library library;
  private static Mutator mutator;

  @BeforeAll
  static void readCorpus() throws IOException {
    List<Source> corpus = new ArrayList<>(Scripts.under(Scripts.SUITE.resolve("scripts")));
    corpus.addAll(Scripts.under(Scripts.BUNDLED));
    library = Scripts.library(corpus);
    mutator = new Mutator(corpus);
  }

  @Test
  void aMutantIsAcceptedOrGetsAnErrorInsideItsText() {
    mutants()
        .limit(Integer.getInteger("mutants", 1500))
        .forEach(
            mutant ->
                assertThatCode(() -> check(mutant)).as(mutant::text).doesNotThrowAnyException());
  }

  @Test
  void anAcceptedMutantGivesAnImageOrStopsAtALimit() {
    mutants()
        .flatMap(mutant -> check(mutant).stream())
        .limit(Integer.getInteger("mutants.rendered", 30))
        .forEach(
            filter ->
                assertThatCode(() -> render(filter))
                    .as(filter.source()::text)
                    .doesNotThrowAnyException());
  }

  private static Stream<Source> mutants() {
    return LongStream.iterate(FIRST_SEED, seed -> seed + 1).mapToObj(mutator::mutant);
  }

  private static Optional<Filter> check(Source mutant) {
    Header header = Header.of(mutant);
    try {
      Filter main = Checker.check(mutant, library).main();
      assertThat(header.names()).containsExactly(main.name());
      return Optional.of(main);
    } catch (ScriptException refusal) {
      assertThat(refusal.getMessage()).containsPattern("(?m)^mutant:\\d+:\\d+: error: \\S");
      return Optional.empty();
    }
  }

  private static void render(Filter filter) {
    var cancellation = new Cancellation();
    PATIENCE.execute(cancellation::cancel);
    try {
      assertThat(new TestRender(filter).control(c -> c.withCancellation(cancellation)).pixels())
          .isNotEmpty();
    } catch (RenderException stop) {
      assertThat(stop.getMessage()).containsAnyOf("cancelled", "limit");
    }
  }
}
