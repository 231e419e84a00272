// Can each line have a place of its own? Three rows that share two columns cannot, and a search
// would try every way to fill the other rows before it knew.
//
// Lines come one at a time. Each takes a free place, or else one whose holder can move on.
#pragma once

#include <cstdint>

namespace nqueens::detail {

class matching {
public:
    /// Adds a line, with one bit for each place that it could take. False if it cannot have any.
    constexpr bool add(std::uint64_t places, bool moving_on = false) {
        if (!moving_on) asked_ = 0;
        const std::uint64_t free = places & ~taken_;
        for (std::uint64_t left = free != 0 ? free : places; (left &= ~asked_) != 0;) {
            const std::uint64_t place = left & (~left + 1);
            asked_ |= place;
            if (free == 0 && !add(holder_[place % 67], true)) continue;
            taken_ |= place;
            holder_[place % 67] = places;
            return true;
        }
        return false;
    }

private:
    std::uint64_t taken_ = 0;
    std::uint64_t asked_ = 0;  // the places whose holders have been asked to move for this line
    // Where else each holder could go. No two bits are alike modulo 67, and that costs no call.
    std::uint64_t holder_[67]{};
};

}  // namespace nqueens::detail
