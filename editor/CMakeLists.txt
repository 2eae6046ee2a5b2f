find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_package(spdlog REQUIRED)

# QScintilla installs no CMake package.
get_target_property(qtIncludes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintillabase.h HINTS ${qtIncludes} REQUIRED)
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)
add_library(QScintilla UNKNOWN IMPORTED GLOBAL)
set_target_properties(QScintilla PROPERTIES IMPORTED_LOCATION ${QSCINTILLA_LIBRARY}
                      INTERFACE_INCLUDE_DIRECTORIES ${QSCINTILLA_INCLUDE_DIR} INTERFACE_COMPILE_DEFINITIONS QSCINTILLA_DLL)

cantrip_precompiled(editor editor/common/precompiled.h Qt6::Widgets)
set(CANTRIP_PRECOMPILED editor)

# cantrip_editor_module(FOLDER [PUBLIC library...] [PRIVATE library...]): the static library cantrip_editor_FOLDER.
function(cantrip_editor_module folder)
    cantrip_module(editor_${folder} ${folder} ${ARGN})
    set_target_properties(cantrip_editor_${folder} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

cantrip_editor_module(common PUBLIC cantrip_assist Qt6::Widgets PRIVATE Qt6::Svg)
cantrip_editor_module(document PUBLIC cantrip_editor_common cantrip_refactor PRIVATE spdlog::spdlog)
cantrip_editor_module(script PUBLIC cantrip_editor_document PRIVATE QScintilla)
cantrip_editor_module(catalogue PUBLIC cantrip_editor_common cantrip_reference)
cantrip_editor_module(search PUBLIC cantrip_editor_document cantrip_reference)
cantrip_editor_module(graph PUBLIC cantrip_editor_script PRIVATE Qt6::Svg)
cantrip_editor_module(table PUBLIC cantrip_editor_script)
cantrip_editor_module(debugger PUBLIC cantrip_editor_document cantrip_debug)
cantrip_editor_module(stage PUBLIC cantrip_editor_script cantrip_debug)
cantrip_editor_module(shell PUBLIC cantrip_editor_script cantrip_editor_catalogue cantrip_editor_graph
                      cantrip_editor_table cantrip_editor_debugger cantrip_editor_stage cantrip_editor_search)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/themes/*)
qt_add_resources(cantrip_editor_common looks PREFIX / BASE ${resources} FILES ${looks})
file(GLOB_RECURSE example CONFIGURE_DEPENDS ${resources}/examples/ember-keep/*.pseudo ${resources}/examples/ember-keep/*.json
     ${resources}/examples/ember-keep/*.xlsx ${resources}/examples/ember-keep/*.csv
     ${resources}/examples/puzzle-room/*.pseudo ${resources}/examples/puzzle-room/*.json
     ${resources}/examples/puzzle-room/*.object)
list(FILTER example EXCLUDE REGEX "/\\.cantrip/")
qt_add_resources(cantrip_editor_shell example PREFIX / BASE ${resources} FILES ${example})

# English has a file only for its plurals.
set(translations)
foreach(language en zh_CN)
    set(source ${resources}/translations/studio_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/studio_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(cantrip_editor_shell translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(update_translations
                  COMMAND ${lupdate} -ts ${resources}/translations/studio_zh_CN.ts
                  COMMAND ${lupdate} -pluralonly -ts ${resources}/translations/studio_en.ts)
