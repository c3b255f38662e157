#include "plugins/common/terrain/large_pages.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pursuit::terrain {
namespace {

constexpr std::size_t largePage = 2 << 20;

class LargePages final : public std::pmr::memory_resource {
private:
    static std::size_t alignmentOf(std::size_t bytes, std::size_t wanted)
    {
        return bytes < largePage ? wanted : largePage;
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override
    {
        void* block = std::pmr::new_delete_resource()->allocate(bytes, alignmentOf(bytes, alignment));
#ifdef __linux__
        if (bytes >= largePage)
            madvise(block, bytes / largePage * largePage, MADV_HUGEPAGE); // a refusal costs only speed
#endif
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override
    {
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignmentOf(bytes, alignment));
    }

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

} // namespace

std::pmr::memory_resource* largePages()
{
    static LargePages pages;
    return &pages;
}

} // namespace pursuit::terrain
