import java.util.*;
import java.util.stream.IntStream;

class Check {
    public static void main(String[] args) throws Exception {
        var stack = new Spares<Integer>();
        assert stack.claim().isEmpty();
        List.of(1, 2, 3).forEach(stack::give);
        assert stack.claim().get() == 3;
        List<Object> sink = new ArrayList<>();
        stack.moveTo(sink);
        assert sink.equals(List.of(2, 1)) && stack.claim().isEmpty();
        IntStream.range(0, 20_000).parallel().forEach(stack::give);
        long distinct = IntStream.range(0, 20_000).parallel()
                .map(i -> stack.claim().get()).distinct().count();
        assert distinct == 20_000 && stack.claim().isEmpty();
        try {
            stack.give(null);
            assert false : "null must be refused";
        } catch (NullPointerException expected) {
        }
    }
}
