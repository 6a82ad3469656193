import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

class Check {
    static <T> FutureTask<T> blocked(Callable<T> call) {
        var task = new FutureTask<>(call);
        var thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        while (thread.getState() != Thread.State.WAITING) {
            assert !task.isDone() : "the call must block";
            Thread.yield();
        }
        return task;
    }

    public static void main(String[] args) throws Exception {
        var queue = new Handoff<String>(2);
        queue.put("a");
        queue.put("b");
        var writer = blocked(() -> { queue.put("c"); return "sent"; });
        assert queue.take().equals("a");
        assert writer.get().equals("sent");
        assert queue.take().equals("b") && queue.take().equals("c");
        var reader = blocked(queue::take);
        queue.put("d");
        assert reader.get().equals("d");
        var none = new Handoff<String>(0);
        var stuck = blocked(() -> { none.put("x"); return "sent"; });
        blocked(none::take);
        assert !stuck.isDone();
    }
}
