int main() {
    std::vector<Peer> peers{
        {1, 69, false}, {2, 99, false}, {3, 0, true}, {4, 70, false}, {5, 0, false}};
    const auto capacity = peers.capacity();
    assert(sweep(peers, 100, 30) == 2);
    assert(peers.size() == 3 && peers.capacity() == capacity);
    assert(peers[0].id == 2 && peers[1].id == 3 && peers[2].id == 4);
    assert(sweep(peers, 100, 30) == 0);
}
