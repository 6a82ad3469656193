import java.util.*;
import java.util.function.Function;

class Check {
    public static void main(String[] args) throws Exception {
        var cache = new Cache<String, String>(2);
        List<String> loads = new ArrayList<>();
        Function<String, String> loader = key -> {
            assert Thread.holdsLock(cache);
            loads.add(key);
            return key.isEmpty() ? null : key.toUpperCase(Locale.ROOT);
        };
        for (String key : List.of("a", "b", "a", "c", "a", "b", "", "")) {
            cache.get(key, loader);
        }
        assert loads.equals(List.of("a", "b", "c", "b", "", ""));
        assert cache.get("b", loader).equals("B");
    }
}
