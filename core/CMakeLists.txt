find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Threads REQUIRED)

# The runtime, which a game links as Cantrip::Runtime.
cantrip_module(base base PRIVATE fmt::fmt utf8cpp)
cantrip_module(syntax syntax PUBLIC cantrip_base)
cantrip_module(catalogue catalogue PUBLIC cantrip_base PRIVATE cantrip_syntax nlohmann_json::nlohmann_json)

if(NOT CANTRIP_TOOLS)
    return()
endif()

# The tools, which a game never links.
find_package(ICU REQUIRED COMPONENTS uc i18n)
