# All of the game but main(), so that tests can play it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ember_keep STATIC ${sources})
target_link_libraries(ember_keep PUBLIC Cantrip::Runtime)

add_executable(ember-keep main.cpp)
target_link_libraries(ember-keep PRIVATE ember_keep)

cantrip_configure_target(ember_keep)
cantrip_configure_target(ember-keep)
