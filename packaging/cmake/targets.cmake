# How every Cantrip target is built.

# There are no C++ modules to find, and looking would preprocess every source twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    find_program(CCACHE_PROGRAM ccache)
    if(CCACHE_PROGRAM)
        # The base directory lets two checkouts share a cache; the sloppiness lets it hold precompiled headers. Unless
        # it knows that `c++` is GCC, it makes those again in each checkout, and with them everything else.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
            CCACHE_COMPILERTYPE=$<IF:$<CXX_COMPILER_ID:GNU>,gcc,auto>
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    endif()
endif()

function(cantrip_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PUBLIC /utf-8 PRIVATE /W4)
    else()
        # A fused multiply-add would round once where the language rounds twice.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 -ffp-contract=off)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CANTRIP_WERROR})
endfunction()

# cantrip_precompiled(NAME HEADER library...): the target cantrip_NAME_precompiled, for others to reuse. It is a target
# of its own, so that a change to a module never rebuilds it.
function(cantrip_precompiled name header)
    file(GENERATE OUTPUT precompiled.cpp CONTENT "")
    add_library(cantrip_${name}_precompiled STATIC ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    cantrip_configure_target(cantrip_${name}_precompiled)
    target_link_libraries(cantrip_${name}_precompiled PRIVATE ${ARGN})
    # Quoted, so that the generated header holds no absolute path, and checkouts can share it through ccache.
    target_precompile_headers(cantrip_${name}_precompiled PRIVATE "\"${header}\"")
endfunction()

# Has the target use the precompiled header that CANTRIP_PRECOMPILED names in this folder, if any.
function(cantrip_reuse_precompiled target)
    if(CANTRIP_PRECOMPILED)
        target_precompile_headers(${target} REUSE_FROM cantrip_${CANTRIP_PRECOMPILED}_precompiled)
    endif()
endfunction()

function(cantrip_sources_in folder result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# cantrip_module(NAME FOLDER [PUBLIC library...] [PRIVATE library...]): the static library cantrip_NAME.
function(cantrip_module name folder)
    cmake_parse_arguments(LINK "" "" "PUBLIC;PRIVATE" ${ARGN})
    cantrip_sources_in(${folder} sources)
    add_library(cantrip_${name} STATIC ${sources})
    cantrip_configure_target(cantrip_${name})
    cantrip_reuse_precompiled(cantrip_${name})
    target_link_libraries(cantrip_${name} PUBLIC ${LINK_PUBLIC} PRIVATE ${LINK_PRIVATE})
endfunction()

# cantrip_program(NAME FOLDER library...)
function(cantrip_program name folder)
    cantrip_sources_in(${folder} sources)
    add_executable(${name} ${sources})
    cantrip_configure_target(${name})
    cantrip_reuse_precompiled(${name})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
