find_package(GTest REQUIRED)
include(GoogleTest)

# cantrip_test(NAME FOLDER library...): the program test_NAME, whose cases ctest lists as NAME.Suite.Case.
function(cantrip_test name folder)
    cantrip_program(test_${name} ${folder} ${ARGN} GTest::gmock_main)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                         PROPERTIES TIMEOUT 120 ENVIRONMENT CANTRIP_SOURCE_DIR=${PROJECT_SOURCE_DIR})
endfunction()

cantrip_test(base core/base cantrip_base)
cantrip_test(architecture architecture)
cantrip_test(json core/json cantrip_json)
cantrip_test(catalogue core/catalogue cantrip_catalogue)
cantrip_test(project core/project cantrip_project)
cantrip_test(cli app/cli cantrip_json)
add_dependencies(test_cli cantrip)
if(LINUX)
    cantrip_test(packaging packaging)
endif()
