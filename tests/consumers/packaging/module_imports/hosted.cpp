// What no name brings with it: operators, specialisations of standard templates, and exceptions.
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <sstream>
#include <stdexcept>
#include <version>
#ifdef __cpp_lib_format
#include <format>
#endif

import nqueens;

const void* included_solutions();
const void* included_lookup();
bool included_is_solution(const nqueens::any_placement& queens);

namespace {

template <class Range>
concept borrowed_view = std::ranges::view<Range> && std::ranges::borrowed_range<Range>;

static_assert(borrowed_view<nqueens::table_view>);
static_assert(borrowed_view<decltype(nqueens::search(4, nqueens::toroidal))>);
static_assert(borrowed_view<decltype(nqueens::construct_solution(4))>);

template <class Exception>
bool throws(auto call) {
    try {
        static_cast<void>(call());
    } catch (const Exception&) {
        return true;
    }
    return false;
}

bool prints() {
    const auto rows = nqueens::boards<4>[0];
#ifdef __cpp_lib_format
    if (std::format("{}", rows) != ".Q..\n...Q\nQ...\n..Q.\n") return false;
#endif
    std::ostringstream out;
    out << rows << nqueens::to_board(nqueens::lookup(1)[0]) << nqueens::layout(".#", "Q.")
        << nqueens::canonical({2, 0, 3, 1});
    return out.str() == ".Q..\n...Q\nQ...\n..Q.\nQ\n.#\nQ.\n1 3 0 2";
}

bool refuses() {
    return throws<std::out_of_range>([] { return nqueens::lookup(10); }) &&
           throws<std::invalid_argument>([] { return nqueens::layout("?"); }) &&
           throws<nqueens::bad_placement>([] { return nqueens::any_placement{32}; });
}

bool mixes_with_the_headers() {
    return included_solutions() == &nqueens::solutions<8> &&
           included_lookup() == nqueens::lookup(8).bytes().data() &&
           included_is_solution(nqueens::solutions<9>[351]);
}

}  // namespace

int main() { return prints() && refuses() && mixes_with_the_headers() ? 0 : 1; }
