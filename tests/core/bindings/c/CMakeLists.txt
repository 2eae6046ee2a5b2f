if(NOT TARGET Cantrip::C)
    return()
endif()

# The manual's first block of C is a whole program.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/embedding-c.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/embedding-c.md manual)
string(REGEX MATCH "```c\n([^`]*)```" example "${manual}")
file(CONFIGURE OUTPUT manual_example.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(c-manual-example ${CMAKE_CURRENT_BINARY_DIR}/manual_example.c)
target_link_libraries(c-manual-example PRIVATE Cantrip::C)
cantrip_configure_c_target(c-manual-example)

cantrip_test(c . Cantrip::C cantrip_debug)
target_sources(test_c PRIVATE ${PROJECT_SOURCE_DIR}/tests/cases/case_file.cpp)
set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/cases/case_file.cpp PROPERTIES
                            COMPILE_DEFINITIONS CANTRIP_CASES_DIR="${PROJECT_SOURCE_DIR}/tests/cases")
add_dependencies(test_c c-game c-manual-example)
