// The constructor takes the literal by reference, so its length can be deduced.
#include <cstddef>
#include <cstdio>
#include <string_view>

template <std::size_t Length>
struct picture {
    char squares[Length]{};

    constexpr picture(const char (&text)[Length]) {
        for (std::size_t at = 0; at < Length; ++at) squares[at] = text[at];
    }
};

template <picture Board>
inline constexpr std::size_t queen_at = std::string_view(Board.squares).find('Q');

int main() { std::printf("%zu %zu\n", queen_at<".Q..">, queen_at<".......Q.">); }

// It prints:
//   1 7
