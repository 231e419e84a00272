#pragma once

#include <nqueens/rules.hpp>
#include <nqueens/table.hpp>
