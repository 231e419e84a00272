# `make` builds the firmware, and `make run` boots it in QEMU (leave with Ctrl-C).
NQUEENS_INCLUDE ?= ../../include
CXXFLAGS ?= -Os

firmware.elf: main.cpp runtime.cpp microbit.ld
	arm-none-eabi-g++ -std=c++20 -mcpu=cortex-m0 -ffreestanding -fno-exceptions -fno-rtti \
	    $(CXXFLAGS) -I"$(NQUEENS_INCLUDE)" -nostdlib -T microbit.ld main.cpp runtime.cpp -lgcc -o $@

run: firmware.elf
	qemu-system-arm -M microbit -display none -monitor none -nic none -serial stdio -kernel $<

.PHONY: run
