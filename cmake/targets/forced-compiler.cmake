# A vendor's toolchain file may force the compiler. CMake then knows none of its features, and
# refuses whatever asks for one. So there `core` asks for C++20 with a flag, if its user has not.
function(_nqueens_suit_forced_compiler core)
  if(NOT CMAKE_CXX_COMPILE_FEATURES AND (CMAKE_CXX_COMPILER_LOADED OR CMAKE_CXX_COMPILER_FORCED))
    set_property(TARGET ${core} PROPERTY INTERFACE_COMPILE_FEATURES "$<INSTALL_INTERFACE:cxx_std_20>")
    set(older "$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>,$<NOT:$<IN_LIST:$<TARGET_PROPERTY:CXX_STANDARD>,20;23;26>>")
    if(NOT CMAKE_CXX_FLAGS MATCHES "-std=[a-z]+[+][+]2")
      target_compile_options(${core} INTERFACE "$<BUILD_INTERFACE:$<$<AND:${older}>:-std=gnu++20>>")
    endif()
  endif()
endfunction()
