cmake_minimum_required(VERSION 4.4)
project(Cantrip VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Cantrip needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Set CXX to a newer g++ and delete the build folder.")
endif()

option(CANTRIP_TOOLS "Build the command line and the example game, besides the runtime" ${PROJECT_IS_TOP_LEVEL})
option(CANTRIP_STUDIO "Build the studio, the only part that needs Qt" ${CANTRIP_TOOLS})
option(CANTRIP_TESTS "Build the tests" ${CANTRIP_TOOLS})
option(CANTRIP_BENCHMARKS "Build the benchmarks, if LuaJIT is installed" ${CANTRIP_TESTS})
option(CANTRIP_RECORDING "Keep each script's last common parameters, and build the recorder" ON)
option(CANTRIP_WERROR "Treat compiler warnings as errors" OFF)

include(packaging/cmake/targets.cmake)

# A game builds the runtime with its own flags, which a precompiled header might not suit.
if(PROJECT_IS_TOP_LEVEL)
    cantrip_precompiled(core core/base/precompiled.h)
    set(CANTRIP_PRECOMPILED core)
endif()

add_subdirectory(core)
if(CANTRIP_TOOLS)
    add_subdirectory(app/cli)
    add_subdirectory(resources/examples/ember-keep/game)
endif()
if(CANTRIP_STUDIO)
    add_subdirectory(editor)
    add_subdirectory(app/studio)
endif()
if(CANTRIP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
