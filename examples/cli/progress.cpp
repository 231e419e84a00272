#include "progress.hpp"

#include <cinttypes>
#include <cstdio>
#include <unistd.h>

namespace cli {
namespace {

/// The share of all placements that come before `above`, read as a fraction in base n.
double share_done(std::size_t n, const nqueens::any_placement& above) {
    double share = 0;
    for (std::size_t row = above.size(); row-- != 0;) {
        share = (share + above[row]) / static_cast<double>(n);
    }
    return share;
}

}  // namespace

progress::progress(const formatter& found, output& out) : found_(&found), out_(&out) {}

bool progress::can_show() { return isatty(STDERR_FILENO) != 0; }

void progress::erase() {
    if (visible_) static_cast<void>(std::fputs("\r\x1B[K", stderr));
    visible_ = false;
}

void progress::tick(std::size_t n, const nqueens::any_placement& above) {
    using namespace std::chrono_literals;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_tick_ < 100ms) return;
    last_tick_ = now;

    // Solutions that come slowly should not wait in the buffer.
    out_->flush();

    const bool would_overwrite = out_->is_terminal() && out_->is_mid_line();
    if (!enabled_ || now - start_ < 1s || would_overwrite) return;
    static_cast<void>(
        std::fprintf(stderr, "\r%.1f%% searched, %" PRIu64 "M positions, %" PRIu64 " found\x1B[K",
                     100 * share_done(n, above), positions_ / 1'000'000, found_->count()));
    visible_ = true;
}

}  // namespace cli
