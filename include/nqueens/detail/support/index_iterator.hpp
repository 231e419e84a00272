// The random-access iterator of every range here that computes its elements from an index.
#pragma once

#include <nqueens/detail/support/cxx20.hpp>

// <array> brings the iterator tags, at under a third of the cost of <iterator>.
#include <array>
#include <compare>
#include <cstddef>

namespace nqueens::detail {

/// Holds a copy of `Source`, a small value with an operator[], so it outlives the range it is from.
template <class Source, class Value>
class index_iterator {
public:
    using iterator_category = std::random_access_iterator_tag;
    using value_type = Value;
    using difference_type = std::ptrdiff_t;
    using reference = Value;
    using pointer = void;

    constexpr index_iterator() = default;
    constexpr index_iterator(const Source& source, std::size_t index) noexcept
        : source_(source), index_(static_cast<difference_type>(index)) {}

    constexpr Value operator*() const noexcept { return (*this)[0]; }
    constexpr Value operator[](difference_type offset) const noexcept {
        return source_[static_cast<std::size_t>(index_ + offset)];
    }

    constexpr index_iterator& operator+=(difference_type offset) noexcept {
        index_ += offset;
        return *this;
    }
    constexpr index_iterator& operator-=(difference_type offset) noexcept {
        return *this += -offset;
    }
    constexpr index_iterator& operator++() noexcept { return *this += 1; }
    constexpr index_iterator& operator--() noexcept { return *this -= 1; }
    constexpr index_iterator operator++(int) noexcept { return ++*this - 1; }
    constexpr index_iterator operator--(int) noexcept { return --*this + 1; }

    friend constexpr index_iterator operator+(index_iterator at, difference_type offset) noexcept {
        return at += offset;
    }
    friend constexpr index_iterator operator+(difference_type offset, index_iterator at) noexcept {
        return at += offset;
    }
    friend constexpr index_iterator operator-(index_iterator at, difference_type offset) noexcept {
        return at -= offset;
    }
    constexpr difference_type operator-(const index_iterator& other) const noexcept {
        return index_ - other.index_;
    }

    constexpr bool operator==(const index_iterator& other) const noexcept {
        return index_ == other.index_;
    }
    constexpr std::strong_ordering operator<=>(const index_iterator& other) const noexcept {
        return index_ <=> other.index_;
    }

private:
    Source source_{};
    difference_type index_ = 0;
};

}  // namespace nqueens::detail
