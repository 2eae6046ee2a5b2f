# Fails if the studio has a text that the Chinese translation lacks.
file(COPY_FILE ${ROOT}/resources/translations/studio_zh_CN.ts checked.ts)
execute_process(COMMAND ${LUPDATE} -silent -locations none -no-obsolete -I ${ROOT} ${ROOT}/editor -ts checked.ts
                COMMAND_ERROR_IS_FATAL ANY)
file(READ checked.ts messages)
string(REGEX MATCHALL "<source>[^<]*</source>[ \r\n]*<translation type=\"unfinished\"" missing "${messages}")
if(missing)
    message(FATAL_ERROR "Build the target update_translations, then translate: ${missing}")
endif()
