// GCC's limit is on the turns of one loop, and an inner loop starts its count again each time. The
// limit on all the work stays, but this sum is well within it.
#include <cstdint>
#include <iostream>

constexpr std::int64_t sum_to(int last) {
    std::int64_t sum = 0;
    for (int number = 1; number <= last;) {
        for (int turn = 0; turn != 1000 && number <= last; ++turn) sum += number++;
    }
    return sum;
}

constexpr std::int64_t sum = sum_to(300'001);
static_assert(sum == 45'000'450'001);

int main() { std::cout << sum << '\n'; }

// It prints:
//   45000450001
