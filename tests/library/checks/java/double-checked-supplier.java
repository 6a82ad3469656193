import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

class Check {
    public static void main(String[] args) throws Exception {
        var calls = new AtomicInteger();
        var slot = new Slot<Integer>(calls::incrementAndGet);
        Slot<Integer> derived = slot.then(n -> n + 10);
        assert calls.get() == 0;
        assert IntStream.range(0, 1000).parallel().allMatch(i -> derived.get() == 11);
        assert slot.get() == 1 && calls.get() == 1;

        var starts = new AtomicInteger();
        var throwing = new Slot<Integer>(() -> 6 / starts.getAndIncrement());
        try {
            throwing.get();
            assert false : "the supplier's exception must propagate";
        } catch (ArithmeticException expected) {
            assert throwing.get() == 6;
        }

        var tries = new AtomicInteger();
        var flaky = new Slot<String>(() -> tries.incrementAndGet() == 1 ? null : "ok");
        try {
            flaky.get();
            assert false : "null must be refused";
        } catch (NullPointerException expected) {
            assert flaky.get().equals("ok");
        }
    }
}
