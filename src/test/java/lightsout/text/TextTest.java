package lightsout.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both languages are complete. */
class TextTest {
    private static final Set<Text> SAME_IN_BOTH = Set.of(
            Text.VERSION, Text.ASK_PARAMETERS, Text.ASK_NUMBER, Text.PEN, Text.NO, Text.HELP_LINE, Text.FROM_SOURCE);

    /** Every text is ASCII and has the same gaps in both languages; a copy of the Dutch is no translation. */
    @ParameterizedTest
    @EnumSource(Text.class)
    void isTranslatedWithTheSameGaps(Text text) {
        String dutch = text.in(Language.DUTCH);
        String english = text.in(Language.ENGLISH);
        assertThat(dutch).matches("[ -~\n]+");
        assertThat(english).matches("[ -~\n]+");
        assertThat(english.split("\\{}", -1)).hasSameSizeAs(dutch.split("\\{}", -1));
        assertThat(english.equals(dutch)).isEqualTo(SAME_IN_BOTH.contains(text));
    }
}
