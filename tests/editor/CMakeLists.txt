find_package(Qt6 REQUIRED COMPONENTS Widgets Test LinguistTools)
find_package(ICU REQUIRED COMPONENTS uc)

cantrip_test(editor . cantrip_editor_shell QScintilla Qt6::Test ICU::uc)
target_precompile_headers(test_editor REUSE_FROM cantrip_editor_precompiled)

if(CANTRIP_BENCHMARKS)
    cantrip_program(cantrip-bench-studio ../bench_studio cantrip_editor_graph Qt6::Test)
    target_precompile_headers(cantrip-bench-studio REUSE_FROM cantrip_editor_precompiled)
    cantrip_program(cantrip-bench-typing ../bench_typing cantrip_editor_shell QScintilla Qt6::Test)
    target_precompile_headers(cantrip-bench-typing REUSE_FROM cantrip_editor_precompiled)
endif()

add_test(NAME editor.EveryTextIsTranslated
         COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake)
