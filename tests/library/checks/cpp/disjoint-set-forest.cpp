int main() {
    Accounts accounts(6);
    for (int i = 0; i < 6; ++i) assert(accounts.owner(i) == i);
    assert(!accounts.link(1, 1));
    assert(accounts.link(3, 4));
    assert(accounts.link(0, 4));
    assert(accounts.owner(0) == 3);
    assert(accounts.link(1, 2));
    assert(accounts.link(2, 0));
    assert(accounts.owner(2) == 3);
    assert(!accounts.link(1, 4));
    assert(accounts.owner(5) == 5);
}
