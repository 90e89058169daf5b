package fourghosts.server.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How the school's own systems know a learner. Unknown parts are empty. */
public record Identity(String schoolId, String email, CanvasIdentity canvas) {
    public static final Identity NONE = new Identity("", "", CanvasIdentity.NONE);

    /** What can show that two records are one learner, surest first. */
    public List<String> keys() {
        var keys = new ArrayList<String>();
        if (!canvas.id().isEmpty()) {
            keys.add("canvas " + canvas.id());
        }
        if (!schoolId.isEmpty()) {
            keys.add("school " + schoolKey());
        }
        if (!email.isEmpty()) {
            keys.add("email " + email.toLowerCase(Locale.ROOT));
        }
        return keys;
    }

    /** The school id, without the leading zeros that a trip through a spreadsheet drops. */
    public String schoolKey() {
        return schoolId.replaceFirst("^0+(?=.)", "").toLowerCase(Locale.ROOT);
    }

    /** For telling namesakes apart on a teacher's page. */
    public String label() {
        return schoolId.isEmpty() || email.isEmpty() ? schoolId + email : schoolId + ", " + email;
    }

    /** This identity, with its gaps filled from another. */
    public Identity orElse(Identity other) {
        return new Identity(
                schoolId.isEmpty() ? other.schoolId : schoolId,
                email.isEmpty() ? other.email : email,
                canvas.equals(CanvasIdentity.NONE) ? other.canvas : canvas);
    }
}
