MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    ram (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)

SECTIONS {
    .text : {
        LONG(ORIGIN(ram) + LENGTH(ram)) /* the vector table: the stack, then where to start */
        LONG(reset | 1)
        *(.text*)
    } > flash
    .rodata : { *(.rodata*) } > flash
    .data : { *(.data*) *(.bss*) *(.init_array*) } > ram
}
ASSERT(SIZEOF(.data) == 0, "nothing here initialises RAM")
