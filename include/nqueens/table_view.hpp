// What lookup(n) returns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <nqueens/detail/support/index_iterator.hpp>

namespace nqueens {

/// A table whose board size is known only at run time. It refers to static data, so neither it nor
/// its rows nor its iterators can dangle.
class table_view {
public:
    using value_type = std::span<const std::uint8_t>;
    using iterator = detail::index_iterator<table_view, value_type>;
    using const_iterator = iterator;

    constexpr table_view() = default;

    /// Views `count` placements of `board_size` bytes each, laid end to end.
    constexpr table_view(const std::uint8_t* bytes, std::size_t count,
                         std::size_t board_size) noexcept
        : bytes_(bytes), count_(count), board_size_(board_size) {}

    [[nodiscard]] constexpr std::size_t board_size() const noexcept { return board_size_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return count_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] constexpr iterator begin() const noexcept { return {*this, 0}; }
    [[nodiscard]] constexpr iterator end() const noexcept { return {*this, count_}; }
    [[nodiscard]] constexpr value_type front() const noexcept { return (*this)[0]; }
    [[nodiscard]] constexpr value_type back() const noexcept { return (*this)[count_ - 1]; }

    /// All placements end to end. One flat loop over these is the fastest way to read them.
    [[nodiscard]] constexpr value_type bytes() const noexcept {
        return {bytes_, count_ * board_size_};
    }

    /// `index` must be less than size().
    constexpr value_type operator[](std::size_t index) const noexcept {
        return {bytes_ + (index * board_size_), board_size_};
    }

private:
    const std::uint8_t* bytes_ = nullptr;
    std::size_t count_ = 0;
    std::size_t board_size_ = 0;
};

}  // namespace nqueens

template <>
inline constexpr bool std::ranges::enable_view<nqueens::table_view> = true;

template <>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::table_view> = true;
