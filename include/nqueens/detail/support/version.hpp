#pragma once

/// 10000 x major + 100 x minor + patch. The build and the packages read their version from here.
#define NQUEENS_VERSION 10500  // NOLINT(modernize-macro-to-enum): it is for #if
