// The whole library.
#pragma once

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>
#include <nqueens/io.hpp>
#include <nqueens/leetcode.hpp>
