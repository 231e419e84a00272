#include <nqueens/table.hpp>
