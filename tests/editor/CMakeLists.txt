find_package(Qt6 REQUIRED COMPONENTS Widgets Test LinguistTools)
find_package(ICU REQUIRED COMPONENTS uc)

cantrip_test_precompiled(editor_test tests/editor/precompiled.h Qt6::Widgets Qt6::Test)
cantrip_test(editor . cantrip_editor_shell QScintilla Qt6::Test ICU::uc PkgConfig::LIBZIP)
add_dependencies(test_editor ember-keep cantrip-studio)

if(CANTRIP_BENCHMARKS)
    set(CANTRIP_PRECOMPILED editor)
    cantrip_program(cantrip-bench-studio ../bench_studio cantrip_editor_graph Qt6::Test)
    cantrip_program(cantrip-bench-typing ../bench_typing cantrip_editor_shell QScintilla Qt6::Test)
endif()

add_test(NAME editor.EveryTextIsTranslated
         COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake)
