package fourghosts.server.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private final Scheduler<String> scheduler =
            new Scheduler<>(new SandboxSettings(3, 1, 2, false, Duration.ofSeconds(5)));

    @Test
    void heavyJobsLeaveTheOtherWorkersToQuickOnes() {
        addWorkers("a", "b", "c");
        assertThat(join(Lane.SLOW).worker()).isCompleted();
        assertThat(join(Lane.SLOW).worker()).isNotDone();
        assertThat(join(Lane.QUICK).worker()).isCompleted();
        assertThat(join(Lane.QUICK).worker()).isCompleted();
    }

    @Test
    void theSlowLaneNeverTakesTheLastLivingWorker() {
        addWorkers("a");
        var heavy = join(Lane.SLOW);
        assertThat(heavy.worker()).isNotDone();
        assertThat(scheduler.promote(join(Lane.QUICK).worker().join())).isFalse();
        assertThat(scheduler.isAlone()).isFalse();
        addWorkers("b");
        assertThat(heavy.worker()).isCompletedWithValue("b");
    }

    @Test
    void aJobCarriesOnWhereItIsWhileTheSlowLaneIsFree() {
        addWorkers("a", "b", "c");
        assertThat(scheduler.promote(join(Lane.QUICK).worker().join())).isTrue();
        assertThat(scheduler.promote(join(Lane.QUICK).worker().join())).isFalse();
    }

    @Test
    void oneWorkerIsKeptSpareAndStepsInForOneThatDies() {
        addWorkers("a", "b", "c");
        join(Lane.QUICK);
        join(Lane.QUICK);
        var third = join(Lane.QUICK);
        assertThat(third.worker()).isNotDone();
        scheduler.remove("a");
        assertThat(third.worker()).isCompletedWithValue("c");
    }

    @Test
    void aClientThatHasUsedMuchYieldsToOneThatHasNot() {
        var greedy = scheduler.join(greedyClient(), Lane.SLOW);
        var modest = join(Lane.SLOW);
        addWorkers("a", "b");
        assertThat(greedy.worker()).isNotDone();
        scheduler.release(modest.worker().join());
        assertThat(greedy.worker()).isCompleted();
    }

    @Test
    void aFullQueueRefusesTheGreediestAndSaysWhenToRetry() {
        var greedy = scheduler.join(greedyClient(), Lane.SLOW);
        join(Lane.SLOW);
        assertThat(join(Lane.SLOW).worker()).isNotDone();
        assertThatThrownBy(() -> greedy.worker().getNow(""))
                .cause()
                .isInstanceOfSatisfying(SandboxBusyException.class, busy -> assertThat(busy.retryAfter())
                        .isPositive());
    }

    @Test
    void leavingGivesBackAWorkerThatWasJustGranted() {
        var ticket = join(Lane.QUICK);
        addWorkers("a");
        scheduler.leave(ticket);
        assertThat(scheduler.load()).isEqualTo(new SandboxLoad(1, 0, 0, 0));
    }

    @Test
    void onlyAClientThatKeepsCostingWorkersIsHeldBack() {
        var client = new ClientHistory();
        client.costAWorker(0);
        assertThat(client.isHeldBack(1)).isFalse();
        client.costAWorker(1);
        assertThat(client.isHeldBack(2)).isTrue();
        assertThat(client.isHeldBack(Duration.ofMinutes(1).toNanos())).isFalse();
        client.behaved();
        assertThat(client.isHeldBack(2)).isFalse();
    }

    private void addWorkers(String... workers) {
        for (String worker : workers) {
            scheduler.add(worker);
        }
    }

    private Scheduler.Ticket<String> join(Lane lane) {
        return scheduler.join(new ClientHistory(), lane);
    }

    private static ClientHistory greedyClient() {
        var client = new ClientHistory();
        client.used(Duration.ofMinutes(1).toNanos(), System.nanoTime());
        return client;
    }
}
