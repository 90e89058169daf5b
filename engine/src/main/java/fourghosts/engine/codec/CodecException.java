package fourghosts.engine.codec;

/** Bytes that are damaged, too large, or from a later release. */
public final class CodecException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    CodecException(String message) {
        super(message);
    }

    CodecException(String message, Throwable cause) {
        super(message, cause);
    }

    static CodecException damaged() {
        return new CodecException("This recording is damaged.");
    }
}
