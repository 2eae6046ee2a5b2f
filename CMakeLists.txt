cmake_minimum_required(VERSION 3.25)
project(Cantrip VERSION 0.1.0 LANGUAGES CXX)

option(CANTRIP_TOOLS "Build the command line and the example game, besides the runtime" ${PROJECT_IS_TOP_LEVEL})
option(CANTRIP_STUDIO "Build the studio, the only part that needs Qt" ${CANTRIP_TOOLS})
option(CANTRIP_TESTS "Build the tests" ${CANTRIP_TOOLS})
option(CANTRIP_BENCHMARKS "Build the benchmarks, if LuaJIT is installed" ${CANTRIP_TESTS})
option(CANTRIP_WERROR "Treat compiler warnings as errors" OFF)

include(packaging/cmake/targets.cmake)

add_subdirectory(core)
if(CANTRIP_TOOLS)
    add_subdirectory(app/cli)
endif()
if(CANTRIP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
