package fourghosts.server.roster.file;

import static fourghosts.server.roster.file.Lists.names;
import static fourghosts.server.roster.file.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import fourghosts.server.classes.CanvasIdentity;
import fourghosts.server.classes.Identity;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    private static byte[] sample(String name) throws IOException {
        return IOUtils.resourceToByteArray("/rosters/" + name);
    }

    @Test
    void readsWhatSchoolSystemsExport() throws IOException {
        Map<String, List<String>> expected =
                new ObjectMapper().readValue(sample("expected.json"), new TypeReference<>() {});
        assertThat(expected).isNotEmpty();
        for (var each : expected.entrySet()) {
            assertThat(names(read(sample(each.getKey())))).as(each.getKey()).isEqualTo(each.getValue());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Example\rZoé Modèle",
                "  Ada\u00a0Example \n\u200b\nZoe\u0301 Mode\u0300le\0\n",
                "1. Ada Example\n2) Zoé Modèle",
                "Period 3\n• Ada Example\n• Zoé Modèle\nTotal: 2",
                "Example, Ada\nModèle, Zoé",
                "Ada Example,\nZoé Modèle,",
                "Ada Example\nModèle, Zoé",
                "\"Example, Ada\"\n\"Modèle, Zoé\"",
                "Name\nExample, Ada\nModèle, Zoé",
                "Ada\tExample\nZoé Modèle",
                "Ada,Example\nZoé,Modèle",
                "1\tAda Example\t7B\n2\tZoé Modèle\t7B",
                "Ada Example, ada@example.org\nZoé Modèle, zoe@example.org",
                "Ada Example <ada@example.org>, Zoé Modèle <zoe@example.org>",
                "Ada Example <ada@example.org>; Zoé Modèle <zoe@example.org>",
                "sep=;\nLAST NAME ;first_name\nExample;Ada\nModèle;Zoé",
                "# Exported: today\nClass 7B, room 4\n\nFirst name;Surname\nAda;Example\n;\nZoé;Modèle\nTotal;",
                "```csv\nFirst name, Last name\nAda, \"Example\"\nZoé, Modèle\n```",
                "Name;Vorname\nExample;Ada\nName;Vorname\nModèle;Zoé",
                "Nombre,Apellido(s)\nAda,Example\nZoé,Modèle",
                "Name,Surname\nAda,Example\nZoé,Modèle",
                "Name,Surname\nAda Example,Example\nZoé Modèle,Modèle",
                "Student Name,Role\nAda Example,driver\nZoé Modèle,navigator",
                "Eesnimi,Perekonnanimi,Postkast\nAda,Example,a@example.org\nZoé,Modèle,z@example.org",
                "Student;ID;SIS Login ID;Section\n;;;;Manuell\n  Mögliche Punkte;;;\nExample, Ada;1;a;7B\nModèle, Zoé;2;z;7B",
                "LastName,FirstName,ID,SIS Login ID\n  Points Possible,,,\nExample,Ada,7,a\nModèle,Zoé,8,z\nStudent,Test,9,x",
                "Nachname,Vorname,E-Mail-Adresse\nDatum,,\nPunkte,,\nExample,Ada,\nModèle,Zoé,",
                "Name,Student ID\nAda Example,n/a\nZoé Modèle,n/a"
            })
    void findsTheSameTwoLearnersHoweverTheyAreListed(String list) {
        assertThat(names(read(list))).containsExactly("Ada Example", "Zoé Modèle");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, '', Élodie Müller",
        "windows-1252, '', José Núñez",
        "windows-1252, '', Seán O’Sample",
        "windows-1252, '', Søren Åberg",
        "UTF-8, '', Zoë Example",
        "UTF-8, '\uFEFF', 王 小明",
        "UTF-16LE, '\uFEFF', Иван Пример",
        "UTF-16BE, '\uFEFF', Élodie Müller"
    })
    void readsTheEncodingsThatSpreadsheetsSave(String charset, String mark, String name) {
        byte[] file = (mark + "Name\r\n" + name + "\r\n").getBytes(Charset.forName(charset));
        assertThat(names(read(file))).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Max",
                "Sum Ting",
                "Player 7",
                "Martin King, Jr.",
                "=SUM(A1)",
                "<b>Bo</b>",
                "Rob \"Bob\" Roy",
                "Given"
            })
    void keepsNamesThatLookLikeSomethingElse(String name) {
        assertThat(names(read("Ada\n" + name + "\nZoé"))).containsExactly("Ada", name, "Zoé");
    }

    @Test
    void keepsCanvasCellsAsTheyAreAndNothingElseOfAFile() throws IOException {
        assertThat(read(sample("canvas.csv")).entries().get(0).identity())
                .isEqualTo(new Identity(
                        "S001", "", new CanvasIdentity("Example, Ada", "101", "S001", "aexample", "Period 1")));
        assertThat(read(sample("clever.csv")).entries().get(0).identity())
                .isEqualTo(new Identity("7", "", CanvasIdentity.NONE));
    }

    @Test
    void doesNotTakeRowNumbersForIds() {
        assertThat(read("ID,Name\n1,Ada\n2,Zoé").entries())
                .allMatch(entry -> entry.identity().equals(Identity.NONE));
    }

    @Test
    void keepsSiblingsWhoShareAnEmail() {
        assertThat(names(read("Name,Email\nAda,home@example.org\nBen,home@example.org\nAda,home@example.org")))
                .containsExactly("Ada", "Ben");
    }

    @Test
    void warnsOfHalfNamesAndGarbledOnes() {
        assertThat(read("First name,Last name\n,Example").warnings())
                .singleElement()
                .asString()
                .contains("last names only");
        assertThat(read("Zoι Modθle").warnings()).singleElement().asString().contains("CSV UTF-8");
    }

    @Test
    void warnsThatOneRosterWithoutRolesMayListStaff() {
        assertThat(read("sourcedId,status,givenName,familyName\nu1,active,Ada,Example")
                        .warnings())
                .singleElement()
                .asString()
                .contains("staff");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|empty",
                "First name,Last name|no learners",
                "'Email,Score\nada@example.org,3'|No column of names",
                "'Name,Email\nAda,\n\"Ben,\nCy,'|Row 3 opens a quotation mark",
                "%PDF-1.7|kind of file",
                "<html><table>|kind of file"
            })
    void namesTheCauseOfARefusal(String list, String cause) {
        assertThatThrownBy(() -> read(list)).hasMessageContaining(cause);
    }

    @Test
    void refusesListsPastTheLimits() {
        assertThat(read("Ada\n".repeat(2000)).entries()).hasSize(2000);
        assertThatThrownBy(() -> read("Ada\n".repeat(2001))).hasMessageContaining("2,000 learners");
        assertThatThrownBy(() -> read("a\n".repeat(1_000_000))).hasMessageContaining("2,000 learners");
        assertThatThrownBy(() -> read("a".repeat(2_000_000))).hasMessageContaining("100 characters");
        assertThatThrownBy(() -> read(new byte[RosterFile.MAX_BYTES + 1])).hasMessageContaining("2 MB");
    }
}
