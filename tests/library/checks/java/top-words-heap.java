import java.util.List;

class Check {
    public static void main(String[] args) throws Exception {
        assert Reviews.highlights("Z, z! c b; z c b a", 3).equals(List.of("z", "b", "c"));
        assert Reviews.highlights("c b a", 2).equals(List.of("a", "b"));
        assert Reviews.highlights("a b", 5).equals(List.of("a", "b"));
        assert Reviews.highlights("don't", 5).equals(List.of("don", "t"));
        assert Reviews.highlights("", 5).isEmpty();
    }
}
