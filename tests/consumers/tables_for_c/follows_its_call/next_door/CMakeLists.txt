find_package(nqueens REQUIRED)
