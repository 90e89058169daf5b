package fourghosts.server.account;

import static fourghosts.server.testing.school.Person.location;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import fourghosts.server.testing.school.TestSchool.Staff;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class AccountsTest {
    private final TestSchool school = TestSchool.shared();

    private static String linkIn(HttpResponse<String> page) {
        return page.body().replaceFirst("(?s).*(/invite/\\w+).*", "$1");
    }

    @Test
    void anInvitationWorksOnceAndSurvivesARefusedForm() {
        String link = linkIn(school.administrator().browser().post("/admin/invitations"));
        String username = "Ms." + Tokens.id();
        Person invited = school.visitor();

        var refused = invited.post(link, "name", "Ms \"Q\" <b>", "username", username, "password", "short");
        assertThat(refused.statusCode()).isEqualTo(422);
        assertThat(refused.body())
                .contains("at least 8", username, "Ms &#34;Q&#34; &lt;b")
                .doesNotContain("<b>");
        String taken = school.administrator().teacher().username();
        assertThat(invited.post(link, "name", "Q", "username", taken, "password", "long enough")
                        .body())
                .contains("has that username");

        assertThat(location(invited.post(link, "name", "Q", "username", username, "password", "long enough")))
                .isEqualTo("/classes");
        assertThat(school.visitor().get(link).statusCode()).isEqualTo(404);
        assertThat(location(school.visitor().signIn(" mS." + username.substring(3), "long enough ")))
                .isEqualTo("/classes");
    }

    @Test
    void aResetLinkReplacesThePasswordAndEndsOldSessions() {
        Staff staff = school.newTeacher();
        String path = "/admin/teachers/" + staff.teacher().id() + "/reset";
        school.visitor().post(linkIn(school.administrator().browser().post(path)), "password", "a new password");

        assertThat(staff.browser().isSignedIn()).isFalse();
        String username = staff.teacher().username();
        assertThat(school.visitor().signIn(username, TestSchool.PASSWORD).statusCode())
                .isEqualTo(422);
        assertThat(school.visitor().signIn(username, "a new password").statusCode())
                .isEqualTo(303);
    }

    @Test
    void changingAPasswordNeedsTheOldOne() {
        Person teacher = school.newTeacher().browser();
        assertThat(teacher.post("/account/password", "current", "a guess", "password", "a new password")
                        .body())
                .contains("not your current password");
        assertThat(location(teacher.post(
                        "/account/password", "current", TestSchool.PASSWORD, "password", "a new password")))
                .isEqualTo("/account");
        assertThat(teacher.isSignedIn()).isTrue();
    }

    @Test
    void aRemovedTeachersClassesPassToTheAdministrator() {
        Staff leaver = school.newTeacher();
        String classPath = school.newClass(leaver).path();
        Person administrator = school.administrator().browser();
        assertThat(administrator.get(classPath).statusCode()).isEqualTo(403);

        administrator.post("/admin/teachers/" + leaver.teacher().id() + "/remove");

        assertThat(administrator.get(classPath).statusCode()).isEqualTo(200);
        assertThat(leaver.browser().isSignedIn()).isFalse();
        assertThat(leaver.browser()
                        .signIn(leaver.teacher().username(), TestSchool.PASSWORD)
                        .body())
                .contains("closed");
    }

    @Test
    void signingInReturnsOnlyToAPageOfThisSite() {
        String username = school.teacher().teacher().username();
        for (String next : new String[] {"/account", "//example.org", "/\\example.org"}) {
            var reply = school.visitor()
                    .post("/login", "username", username, "password", TestSchool.PASSWORD, "next", next);
            assertThat(location(reply)).isEqualTo(next.equals("/account") ? next : "/classes");
        }
    }

    @Test
    void theSessionCookieWorksOnPlainHttpAndIsHiddenFromScripts() {
        var reply = school.visitor().signIn(school.teacher().teacher().username(), TestSchool.PASSWORD);
        assertThat(reply.headers().allValues("Set-Cookie")).isNotEmpty().allSatisfy(cookie -> assertThat(cookie)
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure", "Max-Age"));
    }

    @Test
    void noFormIsAcceptedFromAnotherSite() {
        Person visitor = school.visitor();
        var signIn = visitor.bareForm(
                "/login", "username", school.teacher().teacher().username(), "password", TestSchool.PASSWORD);
        assertThat(visitor.send(signIn.header("Origin", "http://example.org")).statusCode())
                .isEqualTo(403);
        assertThat(visitor.isSignedIn()).isFalse();
    }

    @Test
    void aPageLeftOpenByTheLastLearnerCannotActAsTheNext() {
        var schoolClass = school.newClass(school.teacher());
        Person browser = school.signedIn(school.newLearner(schoolClass, "Ada"));
        String oldToken = browser.csrfToken();
        var next = school.newLearner(schoolClass, "Ben");
        browser.signIn(next.username(), next.secret());

        assertThat(browser.send(browser.bareForm("/logout").header("X-CSRF-Token", oldToken))
                        .statusCode())
                .isEqualTo(401);
        assertThat(browser.isSignedIn()).isTrue();
        browser.post("/logout");
        assertThat(browser.isSignedIn()).isFalse();
    }
}
