// Values that a long computation finds, as a table, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the work runs in slices.
// Each is a variable template, and thus an evaluation of its own, which copies the source from the
// slice before it and carries on:
//
//     slice_at<0>  ->  slice_at<1>  ->  slice_at<2>  ->  ...  ->  last_slice  ->  table_of
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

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

    /// No std::array, since the evaluator pays for each call of its operator[].
    struct buffer {
        value_of<Source> values[steps_per_slice<Source>()];
    };

    Source source = Source();
    bool finished = false;
    std::uint64_t steps_left = max_steps<Source>();
    std::size_t total = 0;  // the values so far, of which the last `count` are in `found`
    std::size_t count = 0;
    buffer found = buffer();
};

template <until Goal, class Source>
constexpr slice<Source> take_steps_per_slice(const slice<Source>& before) {
    std::uint64_t steps = steps_per_slice<Source>();
    if (steps > before.steps_left) steps = before.steps_left;

    Source source = before.source;
    auto found = typename slice<Source>::buffer();
    std::size_t count = 0;
    for (std::uint64_t left = steps; left != 0 && !source.done(); --left) {
        if (const auto value = source.step()) {
            found.values[count++] = *value;
            if constexpr (Goal == until::first_value) break;
        }
    }
    const bool finished = (Goal == until::first_value && count != 0) || source.done();
    return {source, finished, before.steps_left - steps, before.total + count, count, found};
}

template <class Source, until Goal, std::size_t Index>
inline constexpr slice<Source> slice_at =
    take_steps_per_slice<Goal>(slice_at<Source, Goal, Index - 1>);

/// The chain starts with a slice that takes no step.
template <class Source, until Goal>
inline constexpr slice<Source> slice_at<Source, Goal, 0>{};

/// A concept is false where its expression fails. So a slice that failed ends the chain.
template <class Source, until Goal, std::size_t Index>
concept compiles =
    requires { typename std::bool_constant<slice_at<Source, Goal, Index>.finished>; };

template <class Source, until Goal, std::size_t Index>
concept goes_on = std::bool_constant<!slice_at<Source, Goal, Index>.finished &&
                                     slice_at<Source, Goal, Index>.steps_left != 0>::value;

/// Runs up to `Count` slices, starting at `From`, and returns the index of the last. A slice runs
/// when it is first named, so `if constexpr` is what stops the chain. A compiler limits nesting
/// too, so this runs one half and then the other: a thousand slices nest only ten deep.
template <class Source, until Goal, std::size_t From, std::size_t Count>
constexpr std::size_t run_slices() {
    if constexpr (!goes_on<Source, Goal, From> || Count == 1) {
        return From;
    } else {
        constexpr std::size_t ran = run_slices<Source, Goal, From, Count / 2>();
        return run_slices<Source, Goal, (goes_on<Source, Goal, ran> ? ran + 1 : ran), Count / 2>();
    }
}

/// Nobody knows beforehand how long the chain is, so double it until it ends.
template <class Source, until Goal, std::size_t From = 1>
constexpr std::size_t last_index() {
    constexpr std::size_t ran = run_slices<Source, Goal, From, From>();
    if constexpr (goes_on<Source, Goal, ran>) return last_index<Source, Goal, 2 * From>();
    return ran;
}

/// After an error, this goes on with the empty slice 0, so that the table adds no error of its own.
template <class Source, until Goal>
constexpr auto checked_last_index() {
    constexpr std::size_t last = last_index<Source, Goal>();
    static_assert(compiles<Source, Goal, last>,
                  "nqueens: a slice failed, as the error above says. If it hit a compiler limit, "
                  "give the source a smaller static constexpr steps_per_slice");
    if constexpr (compiles<Source, Goal, last>) {
        static_assert(slice_at<Source, Goal, last>.finished,
                      "nqueens: the source is not done after max_steps steps; "
                      "if it does finish, give it a greater static constexpr max_steps");
        return last;
    }
    return std::size_t{0};
}

template <class Source, until Goal>
constexpr auto& last_slice() {
    return slice_at<Source, Goal, checked_last_index<Source, Goal>()>;
}

template <class Source, std::size_t Count, std::size_t... Index>
constexpr auto join_slices(std::index_sequence<Index...>) {
    const slice<Source>* const slices[] = {&slice_at<Source, until::done, Index>...};
    auto table = std::array<value_of<Source>, Count>();
    value_of<Source>* const out = table.data();
    std::size_t next = 0;
    for (const slice<Source>* const each : slices) {
        for (std::size_t at = 0, end = each->count; at != end; ++at) {
            out[next++] = each->found.values[at];
        }
    }
    return table;
}

template <class Source>
constexpr std::optional<value_of<Source>> first_in(const slice<Source>& last) {
    if (last.total == 0) return std::nullopt;
    return last.found.values[0];
}

}  // namespace detail

/// How many values the source gives.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::size_t count_of =
    detail::last_slice<Source, detail::until::done>().total;

/// All of them, in the order in which they came.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::array<detail::value_of<Source>, count_of<Source>> table_of =
    detail::join_slices<Source, count_of<Source>>(
        std::make_index_sequence<detail::checked_last_index<Source, detail::until::done>() + 1>{});

/// The first of them, if any. No step is taken after it.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::optional<detail::value_of<Source>> first_of =
    detail::first_in(detail::last_slice<Source, detail::until::first_value>());

}  // namespace nqueens
