// One table as one object file, for C or any other language to link:
//
//     c++ -std=c++20 -c table.cpp -DNQUEENS_TABLE_NAME=q12 -DNQUEENS_TABLE_SIZE=12
//
// Add -DNQUEENS_TABLE_FUNDAMENTAL for the canonical solutions only.
#if !defined(NQUEENS_TABLE_NAME) || !defined(NQUEENS_TABLE_SIZE)
#error "nqueens: define NQUEENS_TABLE_NAME and NQUEENS_TABLE_SIZE"
#endif

#include <array>
#include <cstddef>

#include <nqueens/table.hpp>

#ifdef NQUEENS_TABLE_FUNDAMENTAL
#define NQUEENS_TABLE ::nqueens::fundamental<NQUEENS_TABLE_SIZE>
#else
#define NQUEENS_TABLE ::nqueens::solutions<NQUEENS_TABLE_SIZE>
#endif

// C sees a uint8_t[count][size], which has the same bytes as our std::array. On x86-64 it may also
// assume that such an array is aligned to 16.
#ifdef __x86_64__
#define NQUEENS_TABLE_ALIGNMENT alignas(16)
#else
#define NQUEENS_TABLE_ALIGNMENT
#endif

namespace nqueens::detail {

/// C has no empty arrays, so an empty table gets one unused row.
template <std::size_t N, std::size_t Count>
constexpr auto never_empty(const std::array<placement<N>, Count>& table) {
    if constexpr (Count == 0) {
        return std::array<placement<N>, 1>{};
    } else {
        return table;
    }
}

}  // namespace nqueens::detail

// C linkage ignores the namespace, which only keeps the user's name apart from ours.
namespace nqueens::detail::exported {
extern "C" {
NQUEENS_TABLE_ALIGNMENT extern constexpr auto NQUEENS_TABLE_NAME =
    ::nqueens::detail::never_empty(NQUEENS_TABLE);
}
}  // namespace nqueens::detail::exported
