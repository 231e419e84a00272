print: print.c q12.h q12.o
	gcc -std=c99 -pedantic-errors print.c q12.o -o $@

q12.o:
	$(CXX) -std=c++20 -c -o $@ -DNQUEENS_TABLE_NAME=q12 -DNQUEENS_TABLE_SIZE=12 \
	    $(shell pkg-config --cflags nqueens) $(shell pkg-config --variable=table_source nqueens)

q12.h:
	nqueens 12 --format h --name q12 -o $@

# A table of the user's own. routes.sh copies examples/cents here.
fifth: main.c cents.h cents.o
	gcc -std=c99 -pedantic-errors main.c cents.o -o $@

cents.o: cents.hpp
	$(CXX) -std=c++20 -O1 -c -o $@ -I. -DNQUEENS_TABLE_NAME=cents \
	    -DNQUEENS_TABLE_HEADER='"cents.hpp"' -DNQUEENS_TABLE_EXPRESSION='tabulate<1200, cent>' \
	    $(shell pkg-config --cflags nqueens) $(shell pkg-config --variable=table_source nqueens)

cents.h: cents.o
	sh $(shell pkg-config --variable=table_header nqueens) cents cents.o >$@

.DELETE_ON_ERROR:
