#include <atomic>
#include <stdexcept>

int main() {
    std::atomic<int> done = 0;
    std::promise<int> handover;
    auto received = handover.get_future();
    {
        Crew crew(2);
        // The first task can finish only if the second runs beside it.
        auto waiting = crew.post([&] { return received.get(); });
        crew.post([&] { handover.set_value(7); });
        assert(waiting.get() == 7);

        try {
            crew.post([] { throw std::runtime_error("no"); }).get();
            assert(false);
        } catch (const std::runtime_error&) {
        }
        for (int i = 0; i < 200; ++i) crew.post([&] { ++done; });
    }
    assert(done == 200);

    Crew(0).post([&] { ++done; });
    assert(done == 200);
}
