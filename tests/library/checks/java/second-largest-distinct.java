class Check {
    public static void main(String[] args) throws Exception {
        assert Bids.price(new int[] {4, 9, 9, 6}).get() == 6;
        assert Bids.price(new int[] {9, 9, 4}).get() == 4;
        assert Bids.price(new int[] {1, 2, 3}).get() == 2;
        assert Bids.price(new int[] {-3, -1}).get() == -3;
        assert Bids.price(new int[] {500, 500}).isEmpty();
        assert Bids.price(new int[] {}).isEmpty();
    }
}
