package fourghosts.server.bench;

/** A part of the benchmark. It starts what it needs, adds its rows, and stops what it started. */
interface Section {
    void measure(Table table) throws Exception;
}
