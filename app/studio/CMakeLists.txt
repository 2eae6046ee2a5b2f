find_package(Qt6 REQUIRED COMPONENTS Widgets)
find_package(spdlog REQUIRED)

set(CANTRIP_PRECOMPILED editor)
cantrip_program(cantrip-studio . cantrip_editor_shell spdlog::spdlog)
target_compile_definitions(cantrip-studio PRIVATE CANTRIP_VERSION="${PROJECT_VERSION}")
set_target_properties(cantrip-studio PROPERTIES WIN32_EXECUTABLE ON)
