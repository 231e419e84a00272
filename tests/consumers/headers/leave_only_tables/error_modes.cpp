// Compiled with and without exceptions, and linked together. Each half must keep its own way of
// refusing, whichever the linker sees first.
#include <cstdlib>

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>

namespace {

void misuse(int which) {
    if (which == 0) static_cast<void>(nqueens::lookup(10));
    if (which == 1) static_cast<void>(nqueens::count_solutions(0));
    if (which == 2) nqueens::layout(4).place(4, 0);
    if (which == 3) static_cast<void>(nqueens::to_board(nqueens::placement<1>{1}));
    if (which == 4) nqueens::with_size(0, nqueens::known_count<std::size_t>);
    if (which == 5) static_cast<void>(nqueens::construct_solution(0));
    if (which == 6) static_cast<void>(nqueens::regions("AB"));
    if (which == 7) static_cast<void>(nqueens::parse_regions("").value());
    if (which == 8) static_cast<void>(nqueens::canonical({0, 0}));
    if (which == 9) static_cast<void>(nqueens::given(4, 0).closed(4, 0));
}

}  // namespace

void misuse_without_exceptions(const nqueens::layout& shared_type, int which);

#ifdef __cpp_exceptions
int main(int, char** argv) {
    const int which = argv[2][0] - '0';
    try {
        if (argv[1][0] == 'a') misuse_without_exceptions({}, which);
        misuse(which);
    } catch (const std::exception&) {
        return 0;
    }
    return 1;
}
#else
void misuse_without_exceptions(const nqueens::layout&, int which) { misuse(which); }
#endif
