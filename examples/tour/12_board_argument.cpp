// How does a board become a template argument?
#include <array>
#include <cstddef>
#include <cstring>
#include <iostream>
#include <stdexcept>
#include <string_view>
#include <type_traits>

void a_picture_needs_16_squares() { throw std::invalid_argument("a picture needs 16 squares"); }

struct picture {
    char squares[16]{};  // public, and owned: a string_view would not do

    constexpr explicit picture(std::string_view text) {
        if (text.size() != 16) a_picture_needs_16_squares();
        if (std::is_constant_evaluated()) {
            for (std::size_t at = 0; at < 16; ++at) squares[at] = text[at];
        } else {
            std::memcpy(squares, text.data(), 16);
        }
    }
};

template <picture Board>
inline constexpr std::size_t queen_at = std::string_view(Board.squares, 16).find('Q');

static_assert(queen_at<picture(".Q..............")> == 1);

template <std::array Queens>
inline constexpr int top_queen = Queens[0];

static_assert(top_queen<std::array{1, 3, 0, 2}> == 1);

#ifdef TOO_SHORT
constexpr picture bad(".Q..");
#endif

#ifdef A_VIEW
template <std::string_view Board>
struct not_structural;
#endif

int main() {
    std::cout << queen_at<picture("......Q.........")> << ' '
              << picture("Q...............").squares[0];
    try {
        std::cout << picture(".Q..").squares[0];
    } catch (const std::invalid_argument& error) {
        std::cout << ", but " << error.what() << '\n';
    }
}

// It prints:
//   6 Q, but a picture needs 16 squares
