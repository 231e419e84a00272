// A consteval function's argument must be a constant, so `now` forces any call into the compiler.
#include <cstdio>

#include "../classroom.hpp"

template <class Value>
consteval Value now(Value value) {
    return value;
}

int main() { std::printf("%zu\n", now(count<6>())); }

// It prints:
//   4
