// Numbers the names of a level's regions in the order that they are met, and counts their uses.
#pragma once

#include <cstddef>

namespace nqueens::detail {

/// A `Name` has `==`, and a `digest` that for one character is its code. Names past the capacity
/// all get the number `Capacity`.
template <class Name, std::size_t Capacity>
struct tally {
    Name names[Capacity]{};
    std::size_t uses[Capacity + 1]{};
    std::size_t count = 0;

    /// `count` for a new name.
    [[nodiscard]] constexpr std::size_t find(const Name& name) const {
        std::size_t index = 0;
        while (index < count && !(names[index].digest == name.digest && names[index] == name)) {
            ++index;
        }
        return index;
    }

    constexpr std::size_t add(const Name& name) {
        const std::size_t index = find(name);
        if (index == count && count < Capacity) names[count++] = name;
        ++uses[index];
        return index;
    }

    /// The likeliest typing mistake. Of equally rare names, the last in the alphabet.
    [[nodiscard]] constexpr const Name& rarest() const {
        std::size_t best = 0;
        for (std::size_t at = 1; at < count; ++at) {
            const bool later = names[at].digest > names[best].digest;
            if (uses[at] < uses[best] || (uses[at] == uses[best] && later)) best = at;
        }
        return names[best];
    }
};

}  // namespace nqueens::detail
