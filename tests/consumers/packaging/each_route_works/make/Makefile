print: print.c q12.h q12.o
	gcc -std=c99 -pedantic-errors print.c q12.o -o $@

q12.o:
	$(CXX) -std=c++20 -c -o $@ -DNQUEENS_TABLE_NAME=q12 -DNQUEENS_TABLE_SIZE=12 \
	    $(shell pkg-config --cflags nqueens) $(shell pkg-config --variable=table_source nqueens)

q12.h:
	nqueens 12 --format h --name q12 -o $@
