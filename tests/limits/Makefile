# Compiles the documented sizes on every tested compiler, with default limits: make -j2
FLAGS := -std=c++20 -I../../include -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion \
         -Wshadow -Wold-style-cast -Werror
COMPILERS := g++-11 g++-12 clang++-14 clang++-16 clang++-19 clang++-22
MAIN := g++-12 clang++-19
FILES := sizes.cpp ../static/interface.cpp ../static/rules.cpp

all: $(MAIN:%=maxima-%) $(COMPILERS:%=sizes-%) $(MAIN:%=c++23-%) $(MAIN:%=debug-%) libc++ \
     half-limits $(MAIN:%=puzzles-%) puzzles-clang++-14

sizes-%:
	$* $(FLAGS) -fsyntax-only $(FILES)

c++23-%:
	$* $(FLAGS) -std=c++23 -fsyntax-only $(FILES)

debug-%:
	$* $(FLAGS) -D_GLIBCXX_DEBUG -D_GLIBCXX_ASSERTIONS -fsyntax-only $(FILES) puzzles.cpp

libc++:
	clang++-19 $(FLAGS) -stdlib=libc++ -fsyntax-only $(FILES) puzzles.cpp

# The headroom, guarded by counts that repeat exactly: half of every default limit.
half-limits:
	g++-12 $(FLAGS) -fsyntax-only sizes.cpp -fconstexpr-ops-limit=16777216 \
	    -fconstexpr-loop-limit=131072 -fconstexpr-depth=256 -ftemplate-depth=450
	clang++-19 $(FLAGS) -fsyntax-only sizes.cpp -fconstexpr-steps=524288 \
	    -fconstexpr-depth=256 -ftemplate-depth=512 -fbracket-depth=128

puzzles-%:
	$* $(FLAGS) -fsyntax-only puzzles.cpp

# Also builds the source of nqueens_add_table at its largest size.
maxima-%:
	out=$$(mktemp) && trap 'rm -f "$$out"' EXIT && \
	$* $(FLAGS) -O1 maxima.cpp ../../cmake/table.cpp -DNQUEENS_TABLE_NAME=q13 \
	    -DNQUEENS_TABLE_SIZE=13 -o "$$out" && "$$out"
