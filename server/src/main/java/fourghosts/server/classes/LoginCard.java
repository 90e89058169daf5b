package fourghosts.server.classes;

import fourghosts.server.account.SiteAddress;

/** All that a learner needs to sign in. */
public record LoginCard(Learner learner, SchoolClass schoolClass, SiteAddress address) {
    /** The secret follows the #, so that it reaches no server's or proxy's log. */
    String link() {
        return address.origin() + "/login#u=" + learner.username() + "&s="
                + learner.secret().replace(' ', '-');
    }

    /** An image's {@code src}. */
    public String qrCode() {
        return InlineQrCode.of(link());
    }
}
