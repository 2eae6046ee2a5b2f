# The C# binding, Cantrip.Managed.dll, if Mono's compiler is installed. All assemblies go to one folder, with the library.
find_program(MCS_PROGRAM mcs)
find_program(MONO_PROGRAM mono)
if(NOT TARGET cantrip_c OR NOT MCS_PROGRAM OR NOT MONO_PROGRAM)
    message(STATUS "Leaving out the C# binding, which needs the C library and Mono")
    return()
endif()

# cantrip_assembly(TARGET FILE SOURCES pattern... [USES target...] [OPTIONS option...]): csharp/FILE, a .dll or an .exe.
function(cantrip_assembly target file)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES;OPTIONS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_SOURCES})
    set(output ${PROJECT_BINARY_DIR}/csharp/${file})
    # Unity 2018.4 takes C# 7.3, of which Mono's compiler knows 7.2.
    set(options -langversion:7.2 -warn:4 -warnaserror -optimize -debug -codepage:utf8 ${ARG_OPTIONS})
    if(NOT CANTRIP_LINK OR NOT CANTRIP_RECORDING)
        list(APPEND options -define:CANTRIP_NO_LINK)
    endif()
    if(file MATCHES "\\.dll$")
        list(APPEND options -target:library)
    endif()
    foreach(used IN LISTS ARG_USES)
        get_target_property(assembly ${used} ASSEMBLY)
        list(APPEND options -reference:${assembly})
        list(APPEND assemblies ${assembly})
    endforeach()
    add_custom_command(OUTPUT ${output} DEPENDS ${sources} ${assemblies} VERBATIM COMMENT "Compiling ${file}"
                       COMMAND ${MCS_PROGRAM} ${options} -out:${output} ${sources})
    add_custom_target(${target} ALL DEPENDS ${output})
    set_target_properties(${target} PROPERTIES ASSEMBLY ${output})
    add_dependencies(${target} cantrip_csharp_library ${ARG_USES})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/csharp)
set(copied ${CMAKE_CURRENT_BINARY_DIR}/library_copied)
add_custom_command(OUTPUT ${copied} DEPENDS cantrip_c VERBATIM COMMENT "Copying the library for C#"
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:cantrip_c> ${PROJECT_BINARY_DIR}/csharp
                   COMMAND ${CMAKE_COMMAND} -E touch ${copied})
add_custom_target(cantrip_csharp_library DEPENDS ${copied})

cantrip_assembly(cantrip_csharp Cantrip.Managed.dll SOURCES *.cs OPTIONS -unsafe)
