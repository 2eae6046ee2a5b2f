find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

cantrip_program(cantrip ${CMAKE_CURRENT_SOURCE_DIR} cantrip_project cantrip_debug cantrip_graph cantrip_reference CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(cantrip PRIVATE CANTRIP_VERSION="${PROJECT_VERSION}")
