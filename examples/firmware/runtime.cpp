// All that the firmware needs of a C library. The compiler may call the first two for any copy,
// and nqueens calls the third to refuse a bad argument.
#include <cstddef>

extern "C" {

void* memcpy(void* to, const void* from, std::size_t size) {
    while (size-- != 0) static_cast<char*>(to)[size] = static_cast<const char*>(from)[size];
    return to;
}

void* memset(void* to, int byte, std::size_t size) {
    while (size-- != 0) static_cast<char*>(to)[size] = static_cast<char>(byte);
    return to;
}

[[noreturn]] void abort() { __builtin_trap(); }
}
