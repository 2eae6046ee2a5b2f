find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Threads REQUIRED)

# The runtime, which a game links as Cantrip::Runtime.
cantrip_module(base base PRIVATE fmt::fmt utf8cpp)
cantrip_module(syntax syntax PUBLIC cantrip_base)
cantrip_module(json json PUBLIC cantrip_base PRIVATE nlohmann_json::nlohmann_json)
cantrip_module(catalogue catalogue PUBLIC cantrip_base cantrip_json PRIVATE cantrip_syntax)
cantrip_module(check check PUBLIC cantrip_catalogue cantrip_syntax)
cantrip_module(vm vm PUBLIC cantrip_check Threads::Threads)
add_library(Cantrip::Runtime ALIAS cantrip_vm)

if(NOT CANTRIP_TOOLS)
    return()
endif()

# The tools, which a game never links.
find_package(ICU REQUIRED COMPONENTS uc i18n)
cantrip_module(project project PUBLIC cantrip_check PRIVATE cantrip_json fmt::fmt ICU::uc)
cantrip_module(assist assist PUBLIC cantrip_project PRIVATE cantrip_json ICU::i18n ICU::uc)
cantrip_module(debug debug PUBLIC cantrip_vm)
