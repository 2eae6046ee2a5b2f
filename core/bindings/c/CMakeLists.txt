# The runtime as a shared library that exports only cantrip.h: libcantrip.so or cantrip.dll.
option(CANTRIP_C "Build the C library" ${PROJECT_IS_TOP_LEVEL})
if(NOT CANTRIP_C)
    return()
endif()

cantrip_sources_in(. sources)
add_library(cantrip_c SHARED ${sources})
add_library(Cantrip::C ALIAS cantrip_c)
cantrip_configure_target(cantrip_c)
cantrip_reuse_precompiled(cantrip_c)
target_link_libraries(cantrip_c PRIVATE cantrip_runtime)
# Its users need cantrip.h, and neither C++ nor the other headers.
set_target_properties(cantrip_c PROPERTIES
    OUTPUT_NAME cantrip INTERFACE_COMPILE_FEATURES "" INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The C++ library goes inside, since a player's is older than the compiler's.
if(MINGW)
    set_target_properties(cantrip_c PROPERTIES PREFIX "" DEFINE_SYMBOL CANTRIP_BUILDING)
    target_link_options(cantrip_c PRIVATE -static)
elseif(WIN32)
    set_target_properties(cantrip_c PROPERTIES DEFINE_SYMBOL CANTRIP_BUILDING)
elseif(APPLE)
    set_target_properties(cantrip_c PROPERTIES DEFINE_SYMBOL "")
    target_link_options(cantrip_c PRIVATE "LINKER:-exported_symbol,_cantrip_*")
else()
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(cantrip_c PROPERTIES DEFINE_SYMBOL "" LINK_DEPENDS ${exports})
    target_link_options(cantrip_c PRIVATE -static-libstdc++ -static-libgcc LINKER:--version-script=${exports}
                                          LINKER:--gc-sections LINKER:--no-undefined)
endif()

# For the programs here that hold cantrip.h to its promise of plain C99.
function(cantrip_configure_c_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${CANTRIP_WERROR})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-unused-parameter)
    endif()
endfunction()
