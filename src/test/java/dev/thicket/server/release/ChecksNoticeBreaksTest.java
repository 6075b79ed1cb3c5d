package dev.thicket.server.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.simulation.RunClient;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** The checks against past releases are worth only what they notice. {@link ApiBreaksTest} has those of the API. */
class ChecksNoticeBreaksTest {
    @Test
    void aLostRowOrFieldIsNoticedButANewFieldIsNot() {
        String earlier = "{'items': [{'a': 1, 'b': null}]}";

        assertThat(differences(earlier, "{'items': [{'a': 1, 'b': null, 'c': 3}]}"))
                .isEmpty();
        assertThat(differences(earlier, "{'items': [{'a': 2}]}"))
                .containsExactly("/items/0/a was 1 and is 2", "/items/0/b was null and is gone");
        assertThat(differences(earlier, "{'items': []}")).hasSize(1);
    }

    @Test
    void aSlightlyDifferentRunHasAnotherFingerprint() throws Exception {
        Map<String, byte[]> files = new TreeMap<>(new Release(Release.ALL.resolve("0.1.0")).project());
        files.keySet().removeIf(path -> path.startsWith("scenarios/") && !path.equals("scenarios/duel.json"));
        Map<String, String> before = Fingerprints.of(files);

        files.compute(
                "scenarios/duel.json",
                (path, bytes) -> new String(bytes, UTF_8)
                        .replaceFirst("\"position\": \\[(\\d+),", "\"position\": [$1.01,")
                        .getBytes(UTF_8));

        assertThat(Fingerprints.of(files).values()).hasSize(2).doesNotContainAnyElementsOf(before.values());
    }

    public interface Released {
        void tick(int times);
    }

    public interface WithDefault {
        void tick(int times);

        default void halt() {}
    }

    public interface WithAnotherToImplement {
        void tick(int times);

        void halt();
    }

    public interface WithAnotherType {
        void tick(long times);
    }

    @Test
    void aChangeToTheLibraryIsNoticedUnlessGamesCanIgnoreIt() {
        assertThat(keepsSignatures(WithDefault.class)).isTrue();
        assertThat(keepsSignatures(WithAnotherToImplement.class)).isFalse();
        assertThat(keepsSignatures(WithAnotherType.class)).isFalse();
    }

    private static boolean keepsSignatures(Class<?> later) {
        return Signatures.of(later).stream()
                .map(line -> line.replace(later.getName(), Released.class.getName()))
                .toList()
                .containsAll(Signatures.of(Released.class));
    }

    private static List<String> differences(String earlier, String later) {
        JsonMapper json = JsonMapper.shared();
        return Differences.between(
                "", json.readTree(RunClient.json(earlier)), json.readTree(RunClient.json(later)), Set.of());
    }
}
