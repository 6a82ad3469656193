import java.io.*;
import java.util.Map;

class Check {
    public static void main(String[] args) throws Exception {
        var good = new StringReader("# note\n\n a = 1 \nb=x y # z\na=2\nc=");
        assert Profile.load(good).equals(Map.of("a", "2", "b", "x y # z", "c", ""));
        var bad = new StringReader("a=1\n\noops");
        try {
            Profile.load(bad);
            assert false : "a line without = must be refused";
        } catch (IOException e) {
            assert e.getMessage().equals("bad line 3");
        }
        for (Reader reader : new Reader[] {good, bad}) {
            try {
                reader.read();
                assert false : "the reader must be closed";
            } catch (IOException expected) {
            }
        }
        String url = Profile.load(new StringReader("url=x?a=1")).get("url");
        assert url.equals("x?a") : "planted bug: the value is cut";
    }
}
