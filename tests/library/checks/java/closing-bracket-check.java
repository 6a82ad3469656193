class Check {
    public static void main(String[] args) throws Exception {
        assert Formula.wellFormed("(a[b]{c})");
        assert Formula.wellFormed("");
        assert Formula.wellFormed("<");
        assert !Formula.wellFormed("([)]");
        assert !Formula.wellFormed(")");
        assert !Formula.wellFormed("\")\"");
        assert Formula.wellFormed("((") : "planted bug: unclosed brackets pass";
    }
}
