// Values that a long computation finds, as a table, within the compiler's default limits.
//
// A compiler limits the work of one constant evaluation, not of a file. So the work runs in slices.
// Each is `evaluated` on its own. It copies the source from the slice before it, and carries on:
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

#include <nqueens/detail/support/evaluated.hpp>
#include <nqueens/detail/support/visibility.hpp>

namespace nqueens {
namespace detail::stepping {

template <class Source>
using value_of = typename decltype(Source().step())::value_type;

}  // namespace detail::stepping

/// A computation that can pause. Each `step` does a little work, and perhaps gives a value. It may
/// set `steps_per_slice` and `max_steps` as static members.
template <class Source>
concept stepwise = std::default_initializable<Source> && std::copy_constructible<Source> &&
                   requires(Source source, const Source paused) {
                       { paused.done() } -> std::convertible_to<bool>;
                       source.step();
                       {
                           source.step()
                       } -> std::same_as<std::optional<detail::stepping::value_of<Source>>>;
                   } && std::semiregular<detail::stepping::value_of<Source>>;

namespace detail::stepping {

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

inline constexpr std::uint64_t max_values = 1'000'000;

enum class until : std::uint8_t { first_value, done, done_or_too_many };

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

template <bool FirstOnly, class Source>
constexpr slice<Source> take_steps_per_slice(const slice<Source>& before) {
    std::uint64_t steps = steps_per_slice<Source>();
    if (steps > before.steps_left) steps = before.steps_left;

    Source source = before.source;
    auto found = typename slice<Source>::buffer();
    std::size_t count = 0;
    for (std::uint64_t left = steps; left != 0 && !source.done(); --left) {
        if (const auto value = source.step()) {
            found.values[count++] = *value;
            if constexpr (FirstOnly) break;
        }
    }
    const bool finished = (FirstOnly && count != 0) || source.done();
    return {source, finished, before.steps_left - steps, before.total + count, count, found};
}

/// One link of the chain. The first takes no step.
template <class Source, bool FirstOnly, std::size_t Index>
struct link {
    static constexpr slice<Source> run() {
        if constexpr (Index == 0) {
            return {};
        } else {
            // Through a variable. GCC would otherwise try the call early, and so run it twice.
            const slice<Source>* before = &evaluated<link<Source, FirstOnly, Index - 1>>();
            return take_steps_per_slice<FirstOnly>(*before);
        }
    }
};

/// Both ways to be done share one chain, so `count_of` and `table_of` take each step only once.
template <class Source, until Goal, std::size_t Index>
using link_at = link<Source, Goal == until::first_value, Index>;

template <class Source, until Goal, std::size_t Index>
constexpr const slice<Source>& slice_at() {
    return evaluated<link_at<Source, Goal, Index>>();
}

template <class Source, until Goal, std::size_t Index>
concept overflows =
    Goal == until::done_or_too_many && slice_at<Source, Goal, Index>().total > max_values;

/// A concept's `&&` stops early. So a slice that failed is not read, and ends the chain.
template <class Source, until Goal, std::size_t Index>
concept goes_on =
    evaluates<link_at<Source, Goal, Index>> && !slice_at<Source, Goal, Index>().finished &&
    slice_at<Source, Goal, Index>().steps_left != 0 && !overflows<Source, Goal, Index>;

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
    static_assert(evaluates<link_at<Source, Goal, last>>,
                  "nqueens: a slice failed, as the error above says. If it hit a compiler limit, "
                  "give the source a smaller static constexpr steps_per_slice");
    if constexpr (evaluates<link_at<Source, Goal, last>>) {
        constexpr bool too_many = overflows<Source, Goal, last>;
        static_assert(!too_many, "nqueens: table_of holds up to 1,000,000 values");
        static_assert(too_many || slice_at<Source, Goal, last>().finished,
                      "nqueens: the source is not done after max_steps steps; "
                      "if it does finish, give it a greater static constexpr max_steps");
        return too_many ? 0 : last;
    }
    return std::size_t{0};
}

template <class Source, until Goal>
constexpr auto& last_slice() {
    return slice_at<Source, Goal, checked_last_index<Source, Goal>()>();
}

template <class Source>
constexpr std::size_t checked_count() {
    return last_slice<Source, until::done_or_too_many>().total;
}

/// The join is one evaluation, with about a step for each value.
template <class Source>
struct joined {
    using table = std::array<value_of<Source>, checked_count<Source>()>;

    static constexpr table run() {
        constexpr std::size_t slices = checked_last_index<Source, until::done_or_too_many>();
        return join(std::make_index_sequence<slices + 1>{});
    }

    template <std::size_t... Index>
    static constexpr table join(std::index_sequence<Index...>) {
        const slice<Source>* const slices[] = {&slice_at<Source, until::done, Index>()...};
        auto all = table();
        std::size_t next = 0;
        for (const slice<Source>* const each : slices) {
            value_of<Source>* const out = all.data() + next;
            const auto& in = each->found.values;
            for (std::size_t at = 0, end = each->count; at != end; ++at) out[at] = in[at];
            next += each->count;
        }
        return all;
    }
};

template <class Source>
constexpr std::optional<value_of<Source>> first() {
    const slice<Source>& last = last_slice<Source, until::first_value>();
    if (last.total == 0) return std::nullopt;
    return last.found.values[0];
}

}  // namespace detail::stepping

/// How many values the source gives.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::size_t count_of =
    detail::stepping::last_slice<Source, detail::stepping::until::done>().total;

/// All of them as a std::array, in the order in which they came.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr typename detail::stepping::joined<Source>::table table_of =
    detail::stepping::joined<Source>::run();

/// The first of them, if any. No step is taken after it.
template <stepwise Source>
NQUEENS_HIDDEN inline constexpr std::optional<detail::stepping::value_of<Source>> first_of =
    detail::stepping::first<Source>();

}  // namespace nqueens
