// Linked into the build that the rules are checked on. New memory is zero, has room to spare, and
// is never given back, so a memory fault has the same effect on every run, and usually none.
// The checks `memory-safety` and `repeatable` look for those faults in another build.
#include <unistd.h>

#include <cstdlib>
#include <new>

namespace {

const std::size_t kSpare = 32;

// A timed run makes so many calls that it has to reuse its memory.
bool MustFree() {
    static const bool must_free = std::getenv("BOARDSH_TIMED") != nullptr;
    return must_free;
}

}  // namespace

void* operator new(std::size_t size) {
    const bool fits = size + 2 * kSpare > size;
    char* block = fits ? static_cast<char*>(std::calloc(1, size + 2 * kSpare)) : nullptr;
    if (block == nullptr) throw std::bad_alloc();
    return block + kSpare;
}

void operator delete(void* memory) noexcept {
    if (memory != nullptr && MustFree()) std::free(static_cast<char*>(memory) - kSpare);
}

void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }

#ifdef __GLIBC__
// A seed from the clock is the same for a whole second, which would hide that answers vary.
extern "C" void srand(unsigned seed) noexcept {
    const unsigned kClockHasPassed = 1000000000;
    srandom(seed > kClockHasPassed ? seed ^ static_cast<unsigned>(getpid()) : seed);
}
#endif
