package fourghosts.server.sandbox.js;

import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.PromiseRejectionTracker;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import java.util.LinkedHashMap;
import java.util.Map;

/** A realm's unhandled promise rejections. Without it an error in async code would go unseen. */
final class Rejections implements PromiseRejectionTracker {
    private final Map<JSDynamicObject, Object> unhandled = new LinkedHashMap<>();

    void throwFirst() {
        if (!unhandled.isEmpty()) {
            throw JSRuntime.getException(unhandled.values().iterator().next());
        }
    }

    @Override
    public void promiseRejected(JSDynamicObject promise, Object reason) {
        unhandled.put(promise, reason);
    }

    @Override
    public void promiseRejectionHandled(JSDynamicObject promise) {
        unhandled.remove(promise);
    }

    @Override
    public void promiseRejectedAfterResolved(JSDynamicObject promise, Object value) {}

    @Override
    public void promiseResolvedAfterResolved(JSDynamicObject promise, Object value) {}
}
