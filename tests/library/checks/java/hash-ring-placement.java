import java.util.*;

class Check {
    public static void main(String[] args) throws Exception {
        var ring = new Placement();
        assert ring.owner("a") == null;
        List.of("x", "y", "z").forEach(ring::join);
        var field = Placement.class.getDeclaredField("points");
        field.setAccessible(true);
        assert ((Map<?, ?>) field.get(ring)).size() == 3 * 64;
        Map<String, String> before = new HashMap<>();
        for (int i = 0; i < 3000; i++) {
            before.put("k" + i, ring.owner("k" + i));
        }
        assert new HashSet<>(before.values()).equals(Set.of("x", "y", "z"));
        assert ring.owner("y#7").equals("y") : "an exact hit belongs to that position";
        ring.leave("y");
        before.forEach((key, node) -> {
            assert ring.owner(key).equals(node) != node.equals("y");
        });
    }
}
