// Shows how far a long search has come, on standard error if that is a terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include <nqueens/rules.hpp>

#include "formats.hpp"
#include "output.hpp"

namespace cli {

class progress {
public:
    /// A rule that forbids nothing. The search consults it all the time, so it sees the work done
    /// even when hours pass between two solutions.
    struct watcher {
        progress* meter;

        [[nodiscard]] nqueens::column_mask forbidden(std::size_t n,
                                                     const nqueens::any_placement& above) const {
            if (++meter->positions_ % 256 == 0) meter->tick(n, above);
            return 0;
        }
    };

    progress(const formatter& found, output& out);
    progress(const progress&) = delete;
    progress& operator=(const progress&) = delete;
    ~progress() { erase(); }

    /// Whether standard error is a terminal.
    static bool can_show();

    /// Call before anything else is written to the terminal.
    void erase();

private:
    void tick(std::size_t n, const nqueens::any_placement& above);

    const formatter* found_;
    output* out_;
    bool enabled_ = can_show();
    bool visible_ = false;
    std::uint64_t positions_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point last_tick_ = start_;
};

}  // namespace cli
