class Check {
    public static void main(String[] args) throws Exception {
        assert Receipts.display("4111 2222-3333 4444").equals("**** ****-**** 4444");
        assert Receipts.display("123-45-6").equals("**3-45-6");
        assert Receipts.display("123").equals("123");
        assert Receipts.display("").isEmpty();
        assert Receipts.display("123-45-6").equals("123-45-6".replaceAll("\\d(?=(\\D*\\d){4})", "*"));
        try {
            Receipts.display(null);
            assert false : "null must be refused";
        } catch (NullPointerException expected) {
        }
    }
}
