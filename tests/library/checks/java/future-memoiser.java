import java.util.*;
import java.util.concurrent.*;

class Check {
    public static void main(String[] args) throws Exception {
        Queue<Runnable> tasks = new ArrayDeque<>();
        var cache = new Lookups<String, Integer>(
                key -> key.isEmpty() ? null : Integer.valueOf(key), tasks::add);
        var first = cache.get("7");
        var second = cache.get("7");
        assert tasks.size() == 1 && !second.isDone();
        first.cancel(true);
        tasks.remove().run();
        assert second.get() == 7 && cache.get("7").get() == 7 && tasks.isEmpty();

        cache.get("");
        tasks.remove().run();
        assert cache.get("").get() == null && tasks.isEmpty();

        var failed = cache.get("x");
        tasks.remove().run();
        assert failed.isCompletedExceptionally();
        cache.get("x");
        assert tasks.size() == 1 : "a failure must be retried";

        var full = new Lookups<String, String>(key -> key, task -> {
            throw new RejectedExecutionException();
        });
        try {
            full.get("a");
            assert false : "the rejection must propagate";
        } catch (RejectedExecutionException expected) {
            assert !full.get("a").isDone();
        }
    }
}
