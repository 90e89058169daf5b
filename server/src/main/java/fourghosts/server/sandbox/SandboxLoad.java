package fourghosts.server.sandbox;

/** The workers that can serve, how many of them are playing, and the jobs that wait in each lane. */
public record SandboxLoad(int workers, int playing, int quickWaiting, int slowWaiting) {}
