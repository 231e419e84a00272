/* Enough for the C library's own start-up code, on QEMU's micro:bit. QEMU loads the data straight
   into RAM. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    ram (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS {
    .text : {
        LONG(ORIGIN(ram) + LENGTH(ram)) /* the vector table: the stack, then where to start */
        LONG(_start | 1)
        *(.text*)
    } > flash
    .init : { KEEP(*(.init)) } > flash
    .fini : { KEEP(*(.fini)) } > flash
    .rodata : { *(.rodata*) } > flash
    .ARM.exidx : { *(.ARM.exidx*) } > flash
    .data : { *(.data*) } > ram
    .bss : { __bss_start__ = .; *(.bss*) *(COMMON) __bss_end__ = .; } > ram
    end = .;
    __end__ = .;
}
