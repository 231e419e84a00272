// The constructor takes the literal by reference, so its length can be deduced. `explicit` has to
// go: `queen_at<".Q..">` converts the literal to a picture without naming the type.
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string_view>

void a_square_must_be_a_dot_or_a_queen() { std::abort(); }

template <std::size_t Length>
struct picture {
    char squares[Length]{};

    constexpr picture(const char (&text)[Length]) {
        for (std::size_t at = 0; at != Length - 1; ++at) {  // the last is the literal's '\0'
            if (text[at] != '.' && text[at] != 'Q') a_square_must_be_a_dot_or_a_queen();
            squares[at] = text[at];
        }
    }
};

template <picture Board>
inline constexpr std::size_t queen_at = std::string_view(Board.squares).find('Q');

#ifdef A_KING
constexpr picture bad(".K..");
#endif

int main() { std::printf("%zu %zu\n", queen_at<".Q..">, queen_at<".......Q.">); }

// It prints:
//   1 7
