#include <cstdint>
#include <string>

template <class T>
constexpr bool allowed = requires(Scratch<64> arena) { arena.template make<T>(); };
static_assert(allowed<int> && !allowed<std::string>);

struct Probe {
    bool rvalue;
    explicit Probe(int&) : rvalue(false) {}
    explicit Probe(int&&) : rvalue(true) {}
};

int main() {
    Scratch<8> arena;
    char* letter = arena.make<char>('x');
    auto* number = arena.make<std::int32_t>(7);
    assert(*letter == 'x' && *number == 7);
    assert(reinterpret_cast<char*>(number) == letter + 4);
    assert(arena.make<char>() == nullptr);

    arena.reset();
    assert(arena.make<char>('y') == letter);
    int named = 0;
    assert(!arena.make<Probe>(named)->rvalue && arena.make<Probe>(0)->rvalue);

    Scratch<4> exact;
    assert(exact.make<std::int32_t>() != nullptr);
}
