#include <fcntl.h>
#include <type_traits>
#include <unistd.h>

static_assert(!std::is_copy_constructible_v<Spool> && !std::is_copy_assignable_v<Spool>);

bool is_open(int descriptor) { return fcntl(descriptor, F_GETFD) != -1; }

int main() {
    try {
        Spool missing("no/such/file", "r");
        assert(false);
    } catch (const std::system_error& error) {
        assert(error.code() == std::errc::no_such_file_or_directory);
    }

    int descriptor = -1;
    try {
        Spool source("/dev/null", "r");
        descriptor = fileno(source.get());
        Spool target(std::move(source));
        assert(!source.get() && fileno(target.get()) == descriptor);
        throw 1;
    } catch (int) {
        assert(!is_open(descriptor));
    }

    // With its descriptor gone, fclose fails, and the destructor says nothing.
    {
        Spool broken("/dev/null", "w");
        close(fileno(broken.get()));
        errno = 0;
    }
    assert(errno == EBADF);

    // The planted bug: the file that is assigned over stays open.
    {
        Spool target("/dev/null", "r");
        descriptor = fileno(target.get());
        target = Spool("/dev/null", "r");
    }
    assert(is_open(descriptor));
}
