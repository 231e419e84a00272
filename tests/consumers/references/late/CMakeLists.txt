foreach(t ${name} ${name}_ordinary)
  cmake_language(EVAL CODE "${row_LATER}")
endforeach()
