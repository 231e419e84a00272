"""The Conan 2 recipe for nqueens::core. From the top of the source tree: conan create cmake"""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.files import copy, load, save


class NqueensConan(ConanFile):
    name = "nqueens"
    description = "N-Queens solved at compile time (header-only, C++20)"
    package_type = "header-library"
    no_copy_source = True

    def set_version(self):
        header = Path(self.recipe_folder).parent / "include/nqueens/detail/support/version.hpp"
        number = int(re.search(r"#define NQUEENS_VERSION (\d+)", load(self, header))[1])
        self.version = f"{number // 10000}.{number // 100 % 100}.{number % 100}"

    def export_sources(self):
        copy(self, "include/*.hpp", Path(self.recipe_folder).parent, self.export_sources_folder)

    def package(self):
        copy(self, "include/*.hpp", self.source_folder, self.package_folder)
        # As on the other routes, linking the target asks for C++20, whatever the profile says.
        save(self, Path(self.package_folder) / "standard.cmake",
             "if(CMAKE_CXX_COMPILE_FEATURES)\ntarget_compile_features(nqueens::core INTERFACE cxx_std_20)\nendif()\n")

    def package_info(self):
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        self.cpp_info.set_property("cmake_target_name", "nqueens::core")
        self.cpp_info.set_property("cmake_build_modules", ["standard.cmake"])
