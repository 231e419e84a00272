// The backtracker at compile time. One constant evaluation cannot hold a long search, so it runs
// in slices: each is a variable template that copies the search of the one before and carries on.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

#include <nqueens/detail/search/backtracker.hpp>
#include <nqueens/detail/search/rule_set.hpp>
#include <nqueens/placement.hpp>

namespace nqueens::detail {

// A short slice leaves a user's rule about 1,000 of Clang's steps a node. The number of slices
// stays under the compilers' limits on nested calls (512) and on the terms of a fold (256).
inline constexpr std::size_t nodes_per_slice = 1000;
inline constexpr std::size_t max_slices = 250;

template <std::size_t N, class Rules>
struct slice_result {
    backtracker<Rules> search;
    bool finished = false;
    std::size_t count = 0;
    placement<N> found[nodes_per_slice]{};
};

template <std::size_t N, class Rules>
constexpr slice_result<N, Rules> run_slice(const backtracker<Rules>& so_far) {
    slice_result<N, Rules> result{.search = so_far};
    for (std::size_t nodes = nodes_per_slice; nodes != 0 && !result.finished;) {
        const stopped where = result.search.advance(nodes);
        result.finished = where == stopped::at_end;
        if (where == stopped::at_solution) {
            result.found[result.count++] = to_placement<N>(result.search.queens());
        }
    }
    return result;
}

/// A board size and its rules, as one type.
template <std::size_t N, auto... Rules>
struct puzzle {
    using rules = rule_set<std::remove_cv_t<decltype(Rules)>...>;
    static constexpr std::size_t size = N;
    static constexpr backtracker<rules> start{N, rules(Rules...)};
};

template <class Puzzle, std::size_t Index>
inline constexpr auto slice = run_slice<Puzzle::size>(slice<Puzzle, Index - 1>.search);

template <class Puzzle>
inline constexpr auto slice<Puzzle, 0> = run_slice<Puzzle::size>(Puzzle::start);

enum class until : bool { first_solution, end };

/// The index of the slice that reaches the goal, or max_slices if none does. `if constexpr` keeps
/// the later slices from being instantiated, and so from being run.
template <class Puzzle, until Goal, std::size_t Index = 0>
constexpr std::size_t last_slice() {
    if constexpr (Index != max_slices) {
        if constexpr (!slice<Puzzle, Index>.finished &&
                      (Goal == until::end || slice<Puzzle, Index>.count == 0)) {
            return last_slice<Puzzle, Goal, Index + 1>();
        }
    }
    return Index;
}

template <class Puzzle, std::size_t... Index>
constexpr std::size_t count_slices(std::index_sequence<Index...>) {
    return (std::size_t{0} + ... + slice<Puzzle, Index>.count);
}

template <class Puzzle, std::size_t... Index>
constexpr std::optional<placement<Puzzle::size>> first_in_slices(std::index_sequence<Index...>) {
    if constexpr (sizeof...(Index) != 0) {
        const auto& last = slice<Puzzle, sizeof...(Index) - 1>;
        if (last.count != 0) return last.found[0];
    }
    return std::nullopt;
}

template <class Puzzle, std::size_t... Index>
constexpr auto join_slices(std::index_sequence<Index...>) {
    std::array<placement<Puzzle::size>, (slice<Puzzle, Index>.count + ...)> table{};
    auto* row = table.data();
    for (const auto* done : {&slice<Puzzle, Index>...}) {
        for (std::size_t at = 0; at != done->count; ++at) *row++ = done->found[at];
    }
    return table;
}

}  // namespace nqueens::detail
