import java.util.*;

class Check {
    public static void main(String[] args) throws Exception {
        var build = new Build(Map.of(
                "app", List.of("web", "db"), "web", List.of("log"), "db", List.of("log"),
                "p", List.of("q"), "q", List.of("p")));
        assert build.plan("app").equals(List.of("log", "web", "db", "app"));
        assert build.plan("x").equals(List.of("x"));
        try {
            build.plan("p");
            assert false : "a cycle must be refused";
        } catch (IllegalStateException expected) {
        }
        Map<String, List<String>> chain = new HashMap<>();
        for (int i = 0; i < 100_000; i++) {
            chain.put(String.valueOf(i), List.of(String.valueOf(i + 1)));
        }
        try {
            new Build(chain).plan("0");
            assert false : "a long chain must overflow the stack";
        } catch (StackOverflowError expected) {
        }
    }
}
