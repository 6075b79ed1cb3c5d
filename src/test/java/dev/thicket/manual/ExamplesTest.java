package dev.thicket.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@link ManualIT} is given every example, and can tell a true one from a false one. */
class ExamplesTest {
    private static Example showing(String... lines) {
        return new Example("page.md:1", "command", List.of(lines));
    }

    @Test
    void noCurlExampleGoesUnrun() throws IOException {
        assertThat(Page.all())
                .flatMap(Page::unrunCurls)
                .as("curl outside a console block's commands")
                .isEmpty();
    }

    @Test
    void aPageIsReadAsCommandsAndTheirOutput() {
        Page page = Page.parse("page", """
                <!-- server: --a --b -->
                <!-- run: A=1 -->
                ```console
                $ ID=$(true &&
                  curl one)
                $ curl two
                {
                  "two": 2
                }
                ```
                ```sh
                curl three
                ```
                """.lines().toList());

        assertThat(page.serverFlags()).containsExactly("--a", "--b");
        assertThat(page.examples())
                .containsExactly(
                        new Example("page.md:2", "A=1", List.of()),
                        new Example("page.md:4", "ID=$(true &&\n  curl one)", List.of()),
                        new Example("page.md:6", "curl two", List.of("{", "  \"two\": 2", "}")));
        assertThat(page.unrunCurls()).containsExactly("page.md:12");
    }

    @Test
    void outputMustBeAsShownButForItsGaps() {
        assertThat(showing("a.c", "d").agreesWith("a.c \r\nd")).isTrue();
        assertThat(showing("a.c", "d").agreesWith("abc\nd\n")).isFalse();
        assertThat(showing("a").agreesWith("a\nb\n")).isFalse();
        assertThat(showing("a").agreesWith("")).isFalse();
        assertThat(showing("a…c").agreesWith("abbc\n")).isTrue();
        assertThat(showing("a…c").agreesWith("ab\nbc\n")).isFalse();
        assertThat(showing("…", "c", "…").agreesWith("a\nb\nc\n")).isTrue();
        assertThat(showing("…", "c", "…").agreesWith("a\nbc\nd\n")).isFalse();
    }
}
