package dev.thicket.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.format.json.JsonReader;
import dev.thicket.sandbox.dryrun.Allowance;
import dev.thicket.sandbox.dryrun.TreeDryRun;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each case holds a request and what BehaviorTree.CPP 4.10.0 gave for it. */
class SharedTreeCasesTest {
    @TestFactory
    Stream<DynamicTest> treesRunAsInTheLibrary() throws IOException {
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(getClass().getResourceAsStream("/cases/trees.jsonl"), StandardCharsets.UTF_8))) {
            List<Data> cases = lines.lines()
                    .map(line -> JsonReader.read(DocumentId.REQUEST, line))
                    .toList();
            assertThat(cases).isNotEmpty();
            return cases.stream()
                    .map(each -> DynamicTest.dynamicTest(
                            String.valueOf(each.member("name").value()), () -> check(each)));
        }
    }

    private static void check(Data each) {
        Map<String, Data> members = new LinkedHashMap<>(each.members());
        Object expected = members.remove("expect").plain();
        Data error = members.remove("expect_error");
        members.remove("name");
        Data request = new Data(members, each.place(), each.span(), each.keySpan());
        TreeDryRun dryRun = new TreeDryRun(Limits.DEFAULT);
        if (error != null && "load".equals(error.value())) {
            assertThatThrownBy(() -> dryRun.run(request, Allowance.standard())).isInstanceOf(InvalidDocuments.class);
            return;
        }
        TreeDryRun.TreeTrace trace = dryRun.run(request, Allowance.standard());
        List<?> ticks = trace.ticks().stream()
                .map(tick -> Map.of("status", tick.status(), "calls", tick.calls(), "blackboard", tick.blackboard()))
                .toList();
        assertThat(byValue(ticks)).as("%s", trace.error()).isEqualTo(byValue(expected));
        assertThat(
                        trace.error() == null
                                ? null
                                : Map.of("tick", (long) trace.error().tick()))
                .isEqualTo(error == null ? null : error.plain());
    }

    private static Object byValue(Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, member -> byValue(member.getValue()), (a, b) -> a, TreeMap::new));
        }
        if (plain instanceof List<?> list) {
            return list.stream().map(SharedTreeCasesTest::byValue).toList();
        }
        return plain instanceof Number number ? (Object) (number.doubleValue() + 0.0) : plain;
    }
}
