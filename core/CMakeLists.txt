find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Threads REQUIRED)

# The runtime may end up in a shared library. Hiding its symbols there keeps its calls direct.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# A game builds the runtime with its own flags, which a precompiled header might not suit.
if(PROJECT_IS_TOP_LEVEL)
    cantrip_precompiled(core core/base/precompiled.h)
    set(CANTRIP_PRECOMPILED core)
endif()

# The runtime, which a game links as Cantrip::Runtime.
cantrip_module(base base PRIVATE utf8cpp)
cantrip_module(syntax syntax PUBLIC cantrip_base)
cantrip_module(json json PUBLIC cantrip_base PRIVATE nlohmann_json::nlohmann_json)
cantrip_module(catalogue catalogue PUBLIC cantrip_base cantrip_json PRIVATE cantrip_syntax)
cantrip_module(check check PUBLIC cantrip_catalogue cantrip_syntax)
cantrip_module(vm vm PUBLIC cantrip_check cantrip_json Threads::Threads)
target_compile_definitions(cantrip_vm PUBLIC $<$<NOT:$<BOOL:${CANTRIP_RECORDING}>>:CANTRIP_NO_RECORDING>)
cantrip_module(fsm fsm PUBLIC cantrip_vm PRIVATE cantrip_json)
cantrip_module(bundle bundle PUBLIC cantrip_fsm PRIVATE cantrip_json)
add_library(cantrip_runtime INTERFACE)
add_library(Cantrip::Runtime ALIAS cantrip_runtime)
target_link_libraries(cantrip_runtime INTERFACE cantrip_bundle)
if(CANTRIP_RECORDING OR CANTRIP_TOOLS)
    cantrip_module(record record PUBLIC cantrip_fsm PRIVATE cantrip_bundle cantrip_json)
    target_link_libraries(cantrip_runtime INTERFACE cantrip_record)
endif()

if(NOT CANTRIP_TOOLS)
    return()
endif()

# The tools, which a game never links.
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
cantrip_module(tables tables PUBLIC cantrip_base PRIVATE EXPAT::EXPAT PkgConfig::LIBZIP ICU::uc)
cantrip_module(project project PUBLIC cantrip_bundle cantrip_tables PRIVATE cantrip_json ICU::uc)
cantrip_module(assist assist PUBLIC cantrip_project PRIVATE cantrip_json ICU::i18n ICU::uc)
find_file(UNIHAN_READINGS Unihan_Readings.txt.bz2 PATHS /usr/share/unicode PATH_SUFFIXES ucd REQUIRED)
find_program(BZIP2_PROGRAM bzip2 REQUIRED)
set(readings ${CMAKE_CURRENT_BINARY_DIR}/generated/pinyin_readings.inc)
set(generator ${PROJECT_SOURCE_DIR}/packaging/cmake/pinyin_readings.cmake)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${readings} DEPENDS ${UNIHAN_READINGS} ${generator}
                   COMMAND ${CMAKE_COMMAND} -DBZIP2=${BZIP2_PROGRAM} -DINPUT=${UNIHAN_READINGS} -DOUTPUT=${readings}
                           -P ${generator})
target_sources(cantrip_assist PRIVATE ${readings})
set_source_files_properties(assist/pinyin.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
cantrip_module(debug debug PUBLIC cantrip_fsm cantrip_record cantrip_project PRIVATE cantrip_json)
cantrip_module(graph graph PUBLIC cantrip_assist cantrip_json)
cantrip_module(refactor refactor PUBLIC cantrip_graph)
cantrip_module(reference reference PUBLIC cantrip_refactor)
