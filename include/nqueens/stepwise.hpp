// Any long computation as a table, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the work runs in slices.
// Each is a variable template, and thus an evaluation of its own, which copies the source from the
// slice before it and carries on:
//
//     slice_at<0>  ->  slice_at<1>  ->  slice_at<2>  ->  ...  ->  last_slice  ->  table_of
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <nqueens/detail/support/visibility.hpp>

namespace nqueens {
namespace detail {

template <class Source>
using value_of = typename decltype(Source().step())::value_type;

}  // namespace detail

/// A computation that can pause. Each `step` does a little work, and perhaps gives a value. It may
/// set `steps_per_slice` and `max_steps` as static members.
template <class Source>
concept stepwise = std::default_initializable<Source> && std::copy_constructible<Source> &&
                   requires(Source source, const Source paused) {
                       { paused.done() } -> std::convertible_to<bool>;
                       source.step();
                       { source.step() } -> std::same_as<std::optional<detail::value_of<Source>>>;
                   } && std::semiregular<detail::value_of<Source>>;

namespace detail {

template <class Source>
constexpr std::size_t steps_per_slice() {
    if constexpr (requires { Source::steps_per_slice; }) return Source::steps_per_slice;
    return 1000;
}

template <class Source>
constexpr std::uint64_t max_steps() {
    if constexpr (requires { Source::max_steps; }) return Source::max_steps;
    return 1'000'000;
}

enum class until : bool { done, first_value };

template <class Source>
struct slice {
    static_assert(steps_per_slice<Source>() != 0, "nqueens: steps_per_slice must be at least 1");
    using buffer = std::array<value_of<Source>, steps_per_slice<Source>()>;

    Source source = Source();
    bool finished = source.done();
    std::uint64_t steps_left = max_steps<Source>();
    const slice* before = nullptr;
    std::size_t total = 0;  // the values so far: those of the slices before, and then `found`
    buffer found = buffer();
};

template <until Goal, class Source>
constexpr slice<Source> slice_after(const slice<Source>& before) {
    std::uint64_t steps = steps_per_slice<Source>();
    if (steps > before.steps_left) steps = before.steps_left;

    Source source = before.source;
    auto found = typename slice<Source>::buffer();
    value_of<Source>* const out = found.data();
    std::size_t count = 0;
    for (std::uint64_t left = steps; left != 0 && !source.done(); --left) {
        if (const auto value = source.step()) {
            out[count++] = *value;
            if constexpr (Goal == until::first_value) break;
        }
    }
    const bool finished = (Goal == until::first_value && count != 0) || source.done();
    return {source, finished, before.steps_left - steps, &before, before.total + count, found};
}

template <class Source, until Goal, std::uint64_t Index>
inline constexpr slice<Source> slice_at = slice_after<Goal>(slice_at<Source, Goal, Index - 1>);

/// The chain starts with a slice that takes no step.
template <class Source, until Goal>
inline constexpr slice<Source> slice_at<Source, Goal, 0>{};

/// As a concept, this is false for a slice that fails to compile, so that no more errors follow.
template <class Source, until Goal, std::uint64_t Index>
concept goes_on = std::bool_constant<!slice_at<Source, Goal, Index>.finished &&
                                     slice_at<Source, Goal, Index>.steps_left != 0>::value;

/// Runs the slices from `From` to `To` in order, and returns the index at which it stopped. A slice
/// runs when it is first named, so `if constexpr` is what stops the chain. A compiler limits
/// nesting too, so this runs one half and then the other: a million slices nest only 20 deep.
template <class Source, until Goal, std::uint64_t From, std::uint64_t To>
constexpr std::uint64_t run_slices() {
    if constexpr (!goes_on<Source, Goal, From> || From == To) {
        return From;
    } else {
        constexpr std::uint64_t ran = run_slices<Source, Goal, From, From + ((To - From) / 2)>();
        return run_slices<Source, Goal, (goes_on<Source, Goal, ran> ? ran + 1 : ran), To>();
    }
}

template <class Source, until Goal>
constexpr auto& last_slice() {
    constexpr std::uint64_t last = run_slices<Source, Goal, 0, max_steps<Source>()>();
    static_assert(slice_at<Source, Goal, last>.finished,
                  "nqueens: the source is not done after max_steps steps; "
                  "if it does finish, give it a greater static constexpr max_steps");
    return slice_at<Source, Goal, last>;
}

/// Follows the chain backwards, and so fills the table from its end.
template <std::size_t Count, class Source>
constexpr auto join_slices(const slice<Source>& last) {
    auto table = std::array<value_of<Source>, Count>();
    for (const slice<Source>* at = &last; at->total != 0; at = at->before) {
        const std::size_t start = at->before->total;
        value_of<Source>* const out = table.data();
        const value_of<Source>* const in = at->found.data();
        for (std::size_t left = at->total - start; left-- != 0;) out[start + left] = in[left];
    }
    return table;
}

template <class Source>
constexpr std::optional<value_of<Source>> first_in(const slice<Source>& last) {
    if (last.total == 0) return std::nullopt;
    return last.found[0];
}

}  // namespace detail

/// How many values the source gives.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::size_t count_of =
    detail::last_slice<Source, detail::until::done>().total;

/// All of them, in the order in which they came.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::array<detail::value_of<Source>, count_of<Source>> table_of =
    detail::join_slices<count_of<Source>>(detail::last_slice<Source, detail::until::done>());

/// The first of them, if any. No step is taken after it.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::optional<detail::value_of<Source>> first_of =
    detail::first_in(detail::last_slice<Source, detail::until::first_value>());

}  // namespace nqueens
