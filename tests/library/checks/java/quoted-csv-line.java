import java.util.List;

class Check {
    public static void main(String[] args) throws Exception {
        assert Upload.cells("a,\"b,c\",\"d\"\"e\"").equals(List.of("a", "b,c", "d\"e"));
        assert Upload.cells("a,").equals(List.of("a", ""));
        assert Upload.cells("").equals(List.of(""));
        assert Upload.cells(" a\"b,c\nd").equals(List.of(" a\"b", "c\nd"));
        try {
            Upload.cells("\"a");
            assert false : "an unclosed quote must be refused";
        } catch (IllegalArgumentException expected) {
        }
    }
}
