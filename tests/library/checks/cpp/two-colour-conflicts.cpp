int main() {
    const Links square{{1, 3}, {0, 2}, {1, 3}, {0, 2}};
    const Links triangle{{1, 2}, {0, 2}, {0, 1}};
    const Links apart{{}, {2, 3}, {1}, {1}, {}};
    const Links one_way{{}, {0}};
    assert(roster(square) == std::vector({0, 1, 0, 1}));
    assert(!roster(triangle));
    assert(roster(apart) == std::vector({0, 0, 1, 1, 0}));
    assert(!roster(one_way));
}
