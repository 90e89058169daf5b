package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.MultiFormatReader;
import com.google.zxing.NotFoundException;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import fourghosts.server.account.Tokens;
import fourghosts.server.testing.BrowserTest;
import fourghosts.server.testing.TestServer;
import fourghosts.server.testing.school.TestSchool;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ClassSetUpTest extends BrowserTest {
    /** Not localhost, which browsers treat as secure even on plain HTTP. */
    private final String site = "http://school.test:" + TestServer.shared().port();

    @Test
    void aTeacherGoesFromAnInvitationToLearnersSignedInByCardAndByCode() throws IOException, NotFoundException {
        Page teacher = newPage(new Browser.NewContextOptions()
                .setTimezoneId("Pacific/Auckland")
                .setDeviceScaleFactor(3));
        teacher.navigate(site
                + TestSchool.shared().wiring().invitations().forNewTeacher().path());
        teacher.fill("#name", "Tam Tutor");
        teacher.fill("#username", Tokens.id());
        teacher.fill("#password", TestSchool.PASSWORD);
        assertAccessible(teacher);
        teacher.click("button:text('Create account')");
        teacher.getByLabel("Class name").fill("7B Computing");
        teacher.click("button:text('Create class')");

        teacher.click("a:text('Add learners')");
        teacher.waitForURL("**/roster");
        teacher.setInputFiles("#file", Path.of("src/test/resources/rosters/excel-french.csv"));
        assertThat(teacher.locator("#preview tbody th")).hasText(new String[] {"Élodie Exemple", "François Modèle"});
        teacher.click("text=Pick other columns");
        teacher.getByLabel("Last name").selectOption("None");
        assertThat(teacher.locator("#preview tbody th")).hasText(new String[] {"Élodie", "François"});
        assertAccessible(teacher);
        teacher.click("button:text('Import learners')");

        teacher.click("a:text('Print login cards')");
        assertThat(teacher.locator(".login-card")).hasCount(2);
        assertThat(teacher.locator(".notice.warn")).hasCount(0);
        assertAccessible(teacher);
        page.navigate(scan(teacher.locator(".login-card img").first()));
        page.click("button:text('Sign in')");
        page.waitForURL(site + "/work");

        teacher.click("a:text('Settings')");
        assertThat(teacher.getByLabel("Time zone")).hasValue("Pacific/Auckland");
        teacher.click(".tabs a:text('Learners')");
        teacher.click("a:text('Show join code')");
        Page newcomer = newPage();
        newcomer.navigate(scan(teacher.locator(".join-board img")));
        newcomer.getByLabel("Your name").fill("Ada");
        assertAccessible(newcomer);
        newcomer.click("button:text('Join')");
        assertThat(newcomer.locator(".login-card")).containsText("Ada");

        teacher.click("text=See who has joined");
        assertThat(teacher.locator("tbody .badge")).hasText(new String[] {"Yes", "Yes", "Not yet"});
        assertAccessible(teacher);
    }

    private static String scan(Locator qrCode) throws IOException, NotFoundException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(qrCode.screenshot()));
        int width = image.getWidth();
        int height = image.getHeight();
        var pixels = new RGBLuminanceSource(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        return new MultiFormatReader()
                .decode(new BinaryBitmap(new HybridBinarizer(pixels)), Map.of(DecodeHintType.TRY_HARDER, true))
                .getText();
    }
}
