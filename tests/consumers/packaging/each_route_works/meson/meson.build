# The script copies the sources here.
project('consumer', 'c', 'cpp', default_options: ['c_std=c99', 'cpp_std=c++20', 'warning_level=3'])

nqueens = dependency('nqueens', version: '>=1.1')
executable('everything', 'everything.cpp', dependencies: nqueens)

table = static_library('q12', nqueens.get_variable('table_source').replace('\\ ', ' '),
                       cpp_args: ['-DNQUEENS_TABLE_NAME=q12', '-DNQUEENS_TABLE_SIZE=12'],
                       dependencies: nqueens, override_options: ['cpp_std=c++20', 'b_lto=false'])
header = custom_target(output: 'q12.h', capture: true,
                       command: [find_program('nqueens'), '12', '--format', 'h', '--name', 'q12'])
executable('print', 'print.c', header, link_with: table)
