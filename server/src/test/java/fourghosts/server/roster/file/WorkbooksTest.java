package fourghosts.server.roster.file;

import static fourghosts.server.roster.file.Lists.names;
import static fourghosts.server.roster.file.Lists.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

class WorkbooksTest {
    /** A sheet of notes, a hidden list, then the class under a title, with gaps and numeric ids. */
    private static byte[] workbook() throws IOException {
        return IOUtils.resourceToByteArray("/rosters/three-sheets.xlsx");
    }

    private static byte[] zip(String name, String content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void readsTheVisibleSheetThatHasHeadings() throws IOException {
        Roster roster = read(workbook());
        assertThat(names(roster)).containsExactly("Ada Example", "Zoé Modèle");
        assertThat(roster.entries())
                .extracting(entry -> entry.identity().schoolId())
                .containsExactly("1000", "123456789012");
    }

    @Test
    void refusesAZipBomb() throws IOException {
        byte[] bomb = zip("xl/sharedStrings.xml", " ".repeat(32 << 20));
        assertThatThrownBy(() -> read(bomb)).hasMessageContaining("30 MB");
    }

    @Test
    void explainsOtherZipFilesAndDamagedOnes() throws IOException {
        byte[] bundle = zip("users.csv", "givenName,familyName");
        byte[] cut = Arrays.copyOf(workbook(), 500);
        assertThatThrownBy(() -> read(bundle)).hasMessageContaining("Unzip");
        assertThatThrownBy(() -> read(cut)).hasMessageContaining("damaged");
    }
}
