// The whole library as a C++20 module: import nqueens;
//
// The headers stand above the module's name, so what they declare belongs to no module. A program
// may therefore import in one file and include in another, and both mean the same types and tables.
module;

#include <array>
#include <cstddef>
#include <utility>

#include <nqueens/nqueens.hpp>

export module nqueens;

export namespace nqueens {

// Placements and boards.
using nqueens::any_board;
using nqueens::any_placement;
using nqueens::bad_placement;
using nqueens::board;
using nqueens::canonical;
using nqueens::is_solution;
using nqueens::known_count;
using nqueens::placement;
using nqueens::to_board;

// Tables.
using nqueens::boards;
using nqueens::first_solution;
using nqueens::fundamental;
using nqueens::packed;
using nqueens::solution_count;
using nqueens::solutions;

// Any long computation as a table.
using nqueens::count_of;
using nqueens::first_of;
using nqueens::stepwise;
using nqueens::table_of;
using nqueens::tabulate;

// Answers at run time.
using nqueens::construct_solution;
using nqueens::count_solutions;
using nqueens::dispatcher;
using nqueens::lookup;
using nqueens::search;
using nqueens::solve_n_queens;
using nqueens::table_view;
using nqueens::total_n_queens;
using nqueens::try_lookup;
using nqueens::validate;
using nqueens::with_size;

// Rules.
using nqueens::blocked;
using nqueens::column_mask;
using nqueens::given;
using nqueens::no_touching;
using nqueens::rooks;
using nqueens::rule;
using nqueens::square;
using nqueens::superqueens;
using nqueens::toroidal;

// Puzzles.
using nqueens::cell;
using nqueens::conflict;
using nqueens::diagnostic;
using nqueens::first_conflict;
using nqueens::layout;
using nqueens::parse_layout;
using nqueens::parse_regions;
using nqueens::parse_result;
using nqueens::regions;
using nqueens::regions_result;

// Printing. An operator is found in the namespace of its operand, which for a board is `detail`.
using nqueens::operator<<;
namespace detail {
using detail::operator<<;
}

}  // namespace nqueens

// A compiler may drop whatever the module does not use. Our specialisations of standard templates
// have no name to export, so use each of them.
namespace nqueens::detail {
template <class... Range>
inline constexpr std::array<const bool*, 2 * sizeof...(Range)> range_traits{
    &std::ranges::enable_view<Range>..., &std::ranges::enable_borrowed_range<Range>...};
inline constexpr auto kept_traits =
    range_traits<table_view, decltype(search(1)), decltype(construct_solution(1))>;
#ifdef NQUEENS_HAS_FORMAT
inline constexpr std::formatter<any_board> kept_formatter;
#endif
}  // namespace nqueens::detail

// The rest solves the dispatcher's nine tables here, once, and in no file that imports them.
namespace nqueens {
namespace detail {

inline constexpr std::size_t solved_sizes = 9;

template <auto Value>
struct stored {
    static constexpr auto value = Value;
};

/// Clang stores an array's initialiser and not its value, so each importer would search again. But
/// it does store a template argument, and here the finished table is one.
template <std::size_t Size>
struct solved : stored<plain_table<Size>::template rows<solution_count<Size>>()> {};

}  // namespace detail

/// The same symbol and bytes as in table.hpp, copied from that argument.
template <std::size_t Size>
    requires(Size >= 1 && Size <= detail::solved_sizes)
NQUEENS_HIDDEN inline constexpr std::array<placement<Size>, solution_count<Size>> solutions<Size> =
    detail::solved<Size>::value;

namespace detail {

/// Naming a table solves it. GCC then keeps it in the module only if something points to it.
template <std::size_t... Index>
constexpr auto addresses(std::index_sequence<Index...>) {
    return std::to_array<const void*>(
        {&solutions<Index + 1>..., &solution_count<Index + 1>..., &views<solved_sizes>});
}
inline constexpr auto kept = addresses(std::make_index_sequence<solved_sizes>{});

}  // namespace detail
}  // namespace nqueens
