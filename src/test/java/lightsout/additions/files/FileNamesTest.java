package lightsout.additions.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.InvalidPathException;
import lightsout.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names that the system does not take. */
class FileNamesTest {
    /** Only a name with a character outside ASCII is told to set LANG; Windows also refuses signs such as "?". */
    @ParameterizedTest
    @CsvSource({"what?.txt, use ordinary characters.", "a<b>|*, use ordinary characters.", "caf\u00E9, LANG=C.UTF-8."})
    void advisesWhatWouldHelp(String name, String advice) {
        InvalidPathException invalid = new InvalidPathException(name, "not on this system");
        assertThat(FileNames.refusal(invalid, name).reason(Language.ENGLISH)).endsWith(advice);
    }
}
