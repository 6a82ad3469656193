class Check {
    public static void main(String[] args) throws Exception {
        assert Cards.accepts("59");
        assert !Cards.accepts("95");
        assert Cards.accepts("79927398713");
        assert !Cards.accepts("79927398714");
        assert !Cards.accepts("5 9");
        assert Cards.accepts("5 9".replace(" ", ""));
        assert Cards.accepts("");
    }
}
