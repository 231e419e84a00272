# Compiles the documented sizes on every tested compiler: make -j2
FLAGS := -std=c++20 -I../../include -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion \
         -Wshadow -Wold-style-cast -Werror
COMPILERS := g++-11 g++-12 clang++-14 clang++-16 clang++-19 clang++-22
MAIN := g++-12 clang++-19
# All but the two that spend the search's whole budget, which are slow.
STATIC := $(filter-out %/budget.cpp %/first_by_filter.cpp,$(wildcard ../static/*.cpp))

# Half of every default limit. What passes has room for a compiler that counts differently, and the
# counts repeat exactly, where a time would not.
HALF.g++ := -fconstexpr-ops-limit=16777216 -fconstexpr-loop-limit=131072 -fconstexpr-depth=256 \
            -ftemplate-depth=450
HALF.clang++ := -fconstexpr-steps=524288 -fconstexpr-depth=256 -ftemplate-depth=512 \
                -fbracket-depth=128
HALF = $(HALF.$(firstword $(subst -, ,$*)))

all: $(MAIN:%=maxima-%) $(COMPILERS:%=sizes-%) $(MAIN:%=c++23-%) $(MAIN:%=debug-%) libc++ ubsan \
     $(MAIN:%=puzzles-%) puzzles-clang++-14 $(MAIN:%=long-table-%) too-long-table \
     $(MAIN:%=entries-%) entries-clang++-22 long-copies \
     $(MAIN:%=tour-%) loop-limit

sizes-%:
	$* $(FLAGS) $(HALF) -fsyntax-only sizes.cpp
	$* $(FLAGS) -fsyntax-only $(STATIC)

entries-%:
	$* $(FLAGS) -fsyntax-only entries.cpp

puzzles-%:
	$* $(FLAGS) $(HALF) -fsyntax-only puzzles.cpp

# The source of nqueens_add_table comes along at its largest size, and shares the search.
maxima-%:
	out=$$(mktemp) && trap 'rm -f "$$out"' EXIT && \
	$* $(FLAGS) $(HALF) -O1 maxima.cpp -include ../../cmake/table.cpp -DNQUEENS_TABLE_NAME=q13 \
	    -DNQUEENS_TABLE_SIZE=13 -o "$$out" && "$$out"

# These have the default limits.
long-table-%:
	$* $(FLAGS) -fsyntax-only long_table.cpp long_function.cpp

# The errors of a compile, one a line, and each from our own words on if it has any.
ERRORS := 2>&1 | sed -n 's/.*error: .*\(nqueens: .*\)/\1/p; / error: /p'

too-long-table:
	[ "$$(clang++-19 $(FLAGS) -fsyntax-only -DCOUNT=2000000 long_table.cpp $(ERRORS))" = \
	    "nqueens: table_of holds up to 1,000,000 values" ]

long-copies:
	clang++-19 $(FLAGS) -fsyntax-only -DCOUNT=500000 long_copies.cpp
	[ "$$(clang++-19 $(FLAGS) -fsyntax-only -DCOUNT=500001 long_copies.cpp $(ERRORS))" = \
	    "nqueens: tabulate takes up to 500,000 entries of this type, or 1,000,000 with GCC" ]

# The tour's third exercise: under its lowered limit, the step's program fails and the answer passes.
TOUR.g++-12 := -fconstexpr-ops-limit=1000000
TOUR.clang++-19 := -fconstexpr-steps=100000
tour-%:
	sed 's/n = 9;/n = 8;/' ../../examples/tour/3_splitting.cpp | \
	    $* $(FLAGS) $(TOUR.$*) -I../../examples/tour -fsyntax-only -x c++ - 2>&1 | grep -q limit
	$* $(FLAGS) $(TOUR.$*) -fsyntax-only ../../examples/tour/answers/3_splitting.cpp

# The tour names GCC's limit for one loop.
loop-limit:
	g++-12 $(FLAGS) -fsyntax-only '-DTRY=sum_to(300001)' ../../examples/tour/11_forbidden.cpp 2>&1 | \
	    grep 'limit of 262144' >/dev/null

c++23-%:
	$* $(FLAGS) -std=c++23 -fsyntax-only sizes.cpp $(STATIC)

debug-%:
	$* $(FLAGS) -D_GLIBCXX_DEBUG -D_GLIBCXX_ASSERTIONS -fsyntax-only sizes.cpp $(STATIC) puzzles.cpp

libc++:
	clang++-19 $(FLAGS) -stdlib=libc++ -fsyntax-only sizes.cpp $(STATIC) puzzles.cpp

# GCC's UBSan changes what is a constant expression.
ubsan:
	g++-12 $(FLAGS) -fsanitize=undefined -fsyntax-only $(STATIC)
