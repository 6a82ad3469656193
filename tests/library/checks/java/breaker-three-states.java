import java.io.IOException;

class Check {
    static final Upstream upstream = new Upstream(2, 100);

    static String attempt(boolean works, long now) throws Exception {
        try {
            return upstream.call(() -> {
                if (!works) {
                    throw new IOException();
                }
                return "ok";
            }, now);
        } catch (IOException e) {
            return "failed";
        } catch (IllegalStateException e) {
            return "rejected";
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 3; i++) {
            assert attempt(false, 0).equals("failed");
            assert attempt(true, 0).equals("ok");
        }
        assert attempt(false, 0).equals("failed");
        assert attempt(false, 0).equals("failed");
        assert attempt(true, 99).equals("rejected");
        assert attempt(false, 100).equals("failed");
        assert attempt(true, 199).equals("rejected");
        assert attempt(true, 200).equals("ok");
        assert attempt(false, 200).equals("failed");
        assert attempt(true, 200).equals("ok");
    }
}
