if(NOT TARGET cantrip_csharp)
    return()
endif()

cantrip_assembly(slime-duel slime-duel.exe SOURCES Game/*.cs USES cantrip_csharp)
