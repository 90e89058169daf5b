package fourghosts.server.run;

import fourghosts.engine.codec.Codec;
import fourghosts.server.http.Json;

/** A run as two columns of a table, from which it replays without its script or its lesson. */
@SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to and from a row.
public record StoredRun(byte[] replay, String result) {
    /** The solution is left out: whoever watches this run has not earned it. */
    public static StoredRun of(Run run) {
        return new StoredRun(Codec.encode(run.replay()), Json.write(run.result().withoutSolution()));
    }

    public Run open() {
        return new Run(Codec.decodeReplay(replay), Json.read(result, Result.class), false);
    }
}
