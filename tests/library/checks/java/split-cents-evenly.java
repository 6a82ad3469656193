import java.util.Arrays;

class Check {
    public static void main(String[] args) throws Exception {
        assert Arrays.equals(Billing.allocate(101, 3), new long[] {34, 34, 33});
        assert Arrays.equals(Billing.allocate(2, 3), new long[] {1, 1, 0});
        assert Arrays.equals(Billing.allocate(-5, 2), new long[] {-2, -3});
        for (long cents = -20; cents <= 20; cents++) {
            assert Arrays.stream(Billing.allocate(cents, 7)).sum() == cents;
        }
        try {
            Billing.allocate(5, 0);
            assert false : "zero people must be refused";
        } catch (IllegalArgumentException expected) {
        }
    }
}
