package fourghosts.server.classes;

/** The five cells by which Canvas knows a student, as imported. Unknown ones are empty. */
public record CanvasIdentity(String student, String id, String sisUserId, String sisLoginId, String section) {
    public static final CanvasIdentity NONE = new CanvasIdentity("", "", "", "", "");
}
