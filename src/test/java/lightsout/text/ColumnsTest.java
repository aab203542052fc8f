package lightsout.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The width of a text in a terminal. */
class ColumnsTest {
    /** Curly quotes, dashes, arrows and lamps are narrow; Chinese, Korean and emoji are wide; an accent joins. */
    @ParameterizedTest
    @CsvSource({
        "It\u2019s, 4",
        "a\u2013b\u2014c\u2026, 6",
        "\u2192\u25CF\u2605\u20AC\u1EBF, 5",
        "\u4E2D\uD55C\uFF21, 6",
        "\u2B1B\u2B50\uD83D\uDCA1\uD83D\uDFE8, 8",
        "cafe\u0301, 4"
    })
    void measuresAText(String text, int columns) {
        assertThat(Columns.of(text)).isEqualTo(columns);
    }
}
