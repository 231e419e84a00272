// Prints the table of crc.hpp as C.
#include <stdio.h>

int main(void) {
    puts("#include <stdint.h>\nconst uint32_t table[256] = {");
    for (unsigned long byte = 0; byte != 256; ++byte) {
        unsigned long rest = byte;
        for (int bit = 0; bit != 8; ++bit) rest = (rest >> 1) ^ ((rest & 1) != 0 ? 0xEDB88320 : 0);
        printf("%#lx,\n", rest);
    }
    puts("};");
}
