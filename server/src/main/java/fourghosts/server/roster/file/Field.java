package fourghosts.server.roster.file;

/** The only things that are taken from a file. */
public enum Field {
    FULL_NAME("Whole name"),
    GIVEN_NAME("First name"),
    FAMILY_NAME("Last name"),
    SCHOOL_ID("School id"),
    EMAIL("Email");

    private final String label;

    Field(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
