// Catch2 version 3 ships its main function as a library; version 2 needs this file.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
