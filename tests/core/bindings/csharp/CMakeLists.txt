if(NOT TARGET cantrip_csharp)
    return()
endif()

# Each block of C# in the manual is a file of the tests.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/unity.md)
file(READ ${PROJECT_SOURCE_DIR}/docs/unity.md manual)
set(manual_files "")
while(manual MATCHES "```csharp\n([^`]*)```(.*)")
    set(manual "${CMAKE_MATCH_2}")
    list(LENGTH manual_files index)
    file(CONFIGURE OUTPUT manual/Example${index}.cs CONTENT "${CMAKE_MATCH_1}" @ONLY)
    list(APPEND manual_files ${CMAKE_CURRENT_BINARY_DIR}/manual/Example${index}.cs)
endwhile()

cantrip_assembly(unity_stand_ins UnityStandIns.dll SOURCES Unity/*.cs)
cantrip_assembly(cantrip_unity Cantrip.Unity.dll SOURCES ${PROJECT_SOURCE_DIR}/packaging/unity/*.cs
                 USES cantrip_csharp unity_stand_ins)
cantrip_assembly(test_csharp tests.exe SOURCES Harness.cs Game.cs Suites/*.cs ${manual_files}
                 USES cantrip_csharp cantrip_unity unity_stand_ins OPTIONS -unsafe)

set(example ${PROJECT_SOURCE_DIR}/resources/examples/csharp-game)
set(bundle ${PROJECT_BINARY_DIR}/csharp/game.bundle)
file(GLOB example_files CONFIGURE_DEPENDS ${example}/*.json ${example}/ai/* ${example}/skills/* ${example}/tables/*)
add_custom_command(OUTPUT ${bundle} DEPENDS cantrip ${example_files} COMMAND cantrip export ${example} -o ${bundle} VERBATIM)
add_custom_target(slime-duel-bundle DEPENDS ${bundle})
add_dependencies(test_csharp slime-duel slime-duel-bundle)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/Suites Suites/*Tests.cs)
list(TRANSFORM suites REPLACE "Tests.cs$" "")
if(CANTRIP_LINK AND CANTRIP_RECORDING)
    unset(CANTRIP_PRECOMPILED)
    cantrip_program(studio-end studio_end cantrip_debug)
    set_target_properties(studio-end PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/csharp)
    add_dependencies(test_csharp studio-end)
else()
    list(REMOVE_ITEM suites Link)
endif()
foreach(suite IN LISTS suites)
    add_test(NAME csharp.${suite} COMMAND ${MONO_PROGRAM} --debug ${PROJECT_BINARY_DIR}/csharp/tests.exe ${suite})
endforeach()

# A program of its own, since PseudocodeHelper would find the cases' domains.
cantrip_assembly(test_csharp_cases cases.exe SOURCES Harness.cs Game.cs Cases/*.cs USES cantrip_csharp OPTIONS -unsafe)
add_dependencies(test_csharp test_csharp_cases)
add_test(NAME csharp.Case COMMAND ${MONO_PROGRAM} --debug ${PROJECT_BINARY_DIR}/csharp/cases.exe Case)

cantrip_assembly(cantrip-bench-csharp cantrip-bench.exe SOURCES ${PROJECT_SOURCE_DIR}/tests/bench_csharp/*.cs
                 USES cantrip_csharp)
add_test(NAME csharp.BenchmarkAgreesAndTypedAllocatesNothing
         COMMAND ${MONO_PROGRAM} ${PROJECT_BINARY_DIR}/csharp/cantrip-bench.exe 2000 1)

if(TARGET cantrip-bench-bindings)
    add_custom_target(bench-bindings USES_TERMINAL VERBATIM COMMAND cantrip-bench-bindings
                      COMMAND ${MONO_PROGRAM} ${PROJECT_BINARY_DIR}/csharp/cantrip-bench.exe)
    add_dependencies(bench-bindings cantrip-bench-csharp)
endif()

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 120 ENVIRONMENT CANTRIP_SOURCE_DIR=${PROJECT_SOURCE_DIR})
