cmake_minimum_required(VERSION 3.25)
project(chariot VERSION 1.0.0 LANGUAGES CXX)

option(CHARIOT_APP "Build the window and the command, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(CHARIOT_TESTS "Build the tests" OFF)
option(CHARIOT_STRICT "Make warnings errors" OFF)

include(GNUInstallDirs)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
# Given the compiler's own macros, moc 6.4 reads on into C++20 headers that it cannot parse.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()
if(CHARIOT_STRICT)
  add_compile_options(-Wall -Wextra -Wconversion -Werror)
endif()

set(common_headers <algorithm> <array> <expected> <filesystem> <functional> <map> <memory> <optional> <ranges> <set>
                   <span> <string> <unordered_map> <variant> <vector> <fmt/core.h> <pugixml.hpp>)

add_subdirectory(libchariot)
if(CHARIOT_APP)
  add_subdirectory(designer-app)
endif()
if(CHARIOT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
