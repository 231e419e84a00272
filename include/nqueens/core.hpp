// Everything that needs no Boost, heap, exceptions or RTTI.
#pragma once

#include <nqueens/board.hpp>
#include <nqueens/construct.hpp>
#include <nqueens/diagnostic.hpp>
#include <nqueens/known_counts.hpp>
#include <nqueens/layout.hpp>
#include <nqueens/packed.hpp>
#include <nqueens/placement.hpp>
#include <nqueens/regions.hpp>
#include <nqueens/rules.hpp>
#include <nqueens/search.hpp>
#include <nqueens/stepwise.hpp>
#include <nqueens/symmetry.hpp>
#include <nqueens/table.hpp>
#include <nqueens/tabulate.hpp>
