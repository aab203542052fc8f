package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import lightsout.Session;
import lightsout.game.Geometry;
import lightsout.text.Language;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The menus' tables, and the switches that go with them. */
class MenuTest {
    /** Every option can be chosen by its key, and by its full name in either language. */
    @ParameterizedTest
    @EnumSource(Menu.class)
    void everyOptionCanBeChosen(Menu menu) throws Refusal {
        for (Option option : menu.options()) {
            char key = option.keys().charAt(0);
            assertThat(menu.byKey(key)).contains(option);
            assertThat(option.label(Language.ENGLISH)).contains("[" + option.keys() + "]");
            for (Language language : Language.values()) {
                String name = option.name(language).replaceAll("/.*", "");
                Chooser chooser = new Chooser(menu, language, new Geometry(5, 5, false));
                assertThat(chooser.choose(name).key()).isEqualTo(key);
            }
        }
    }

    /** The menus' lines change only with their options, as they are in every transcript. */
    @Test
    void menuLinesAreExact() {
        assertThat(Arrays.stream(Language.values())
                        .flatMap(language -> Arrays.stream(Menu.values()).map(menu -> menu.line(language))))
                .containsExactly(
                        "[P]arameters p[U]zzelmenu [T]ekenen [B]ewaar [L]aad [V]erder [S]toppen [<>?]",
                        "[T]erug [H]oogte [B]reedte [P]ercentage [A]an [U]it t[O]rus pe[N] [<>?]",
                        "[T]erug [V]olg [L]os op [S]peel [D]oe zet [H]int [K]ortste [B]egin [N]ieuw [<>?]",
                        "[T]erug s[C]hoon [R]andom t[O]ggle [G]enereer [I]nvoer [W/A/S/Z] [<>?]",
                        "[P]arameters p[U]zzle edi[T] [B] save [L]oad [V] resume [S]top [<>?]",
                        "re[T]urn [H]eight [B]readth [P]ercent [A] on [U] off t[O]rus pe[N] [<>?]",
                        "re[T]urn [V] chase so[L]ve [S]how [D]o move [H]int [K] best [B]egin [N]ew [<>?]",
                        "re[T]urn [C]lear [R]andom t[O]ggle [G]enerate [I]nput [W/A/S/Z] [<>?]");
    }

    /** Every row has a case in its menu's switch: it runs bare and with a value, and the game goes on or stops. */
    @ParameterizedTest
    @CsvSource({"MAIN, #", "PARAMETERS, p", "PUZZLE, u", "DRAW, t"})
    void everyOptionRunsBareAndWithAValue(Menu menu, String opener, @TempDir Path folder) {
        for (Option option : menu.options()) {
            for (String key : option.keys().split("/")) {
                String start = "t\ng 3\nt\n" + opener + "\n" + key;
                Session bare = Session.in(folder, start);
                Session valued = Session.in(folder, start + " ~x");
                assertThat(List.of(bare, valued))
                        .allMatch(session ->
                                session.status() == 0 && !session.out().contains("geen optie"));
                assertThat(valued.out().contains("Fout: " + option.name(Language.DUTCH) + " neemt geen waarde"))
                        .as("%s in %s refuses a value", key, menu)
                        .isEqualTo(option.takes() == Takes.NOTHING);
            }
        }
    }
}
