package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.EventContext;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import com.oracle.truffle.api.nodes.Node;
import java.util.Collection;
import java.util.List;

/** Tells the {@link Meter} of every statement and call, in eval and {@code new Function} too. */
public final class MeterInstrument extends TruffleInstrument {
    static final String ID = "meter";

    @Override
    protected void onCreate(Env env) {
        var meter = new Meter();
        env.getInstrumenter()
                .attachExecutionEventFactory(
                        tagged(StandardTags.StatementTag.class), event -> new StatementCounter(meter, event));
        env.getInstrumenter()
                .attachExecutionEventFactory(tagged(StandardTags.RootTag.class), event -> new DepthCounter(meter));
        env.registerService(meter);
    }

    private static SourceSectionFilter tagged(Class<?> tag) {
        return SourceSectionFilter.newBuilder()
                .tagIs(tag)
                .includeInternal(false)
                .build();
    }

    private static final class StatementCounter extends ExecutionEventNode {
        private final Meter meter;
        private final Node statement;

        StatementCounter(Meter meter, EventContext event) {
            this.meter = meter;
            this.statement = event.getInstrumentedNode();
        }

        @Override
        protected void onEnter(VirtualFrame frame) {
            meter.enterStatement(statement);
        }
    }

    private static final class DepthCounter extends ExecutionEventNode {
        private final Meter meter;

        DepthCounter(Meter meter) {
            this.meter = meter;
        }

        @Override
        protected void onEnter(VirtualFrame frame) {
            meter.enterCall();
        }

        @Override
        protected void onReturnValue(VirtualFrame frame, Object result) {
            meter.leaveCall();
        }

        @Override
        protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {
            meter.leaveCall();
        }
    }

    /** Named in {@code META-INF/services}, where Truffle looks for instruments. */
    @Registration(id = ID, name = "Statement meter", services = Meter.class)
    public static final class Provider extends TruffleInstrumentProvider {
        @Override
        protected String getInstrumentClassName() {
            return MeterInstrument.class.getName();
        }

        @Override
        protected Object create() {
            return new MeterInstrument();
        }

        @Override
        protected Collection<String> getServicesClassNames() {
            return List.of(Meter.class.getName());
        }
    }
}
