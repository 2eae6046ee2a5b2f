# Writes OUTPUT from the Unihan readings in INPUT: one `{code point, "reading"},` a line, in order and without tones.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND ${BZIP2} -dc ${INPUT} OUTPUT_FILE ${OUTPUT}.txt COMMAND_ERROR_IS_FATAL ANY)
# These two dictionaries give every reading of a character; kMandarin gives only one.
file(STRINGS ${OUTPUT}.txt lines ENCODING UTF-8 REGEX "^U\\+[0-9A-F]+\t(kTGHZ2013|kXHC1983)\t")
file(REMOVE ${OUTPUT}.txt)

foreach(letter "a:ā|á|ǎ|à" "e:ē|é|ě|è|ê|ế|ề" "i:ī|í|ǐ|ì" "o:ō|ó|ǒ|ò" "u:ū|ú|ǔ|ù" "v:ü|ǖ|ǘ|ǚ|ǜ" "m:ḿ" "n:ń|ň|ǹ")
    string(SUBSTRING ${letter} 0 1 plain)
    string(SUBSTRING ${letter} 2 -1 toned)
    string(REGEX REPLACE ${toned} ${plain} lines "${lines}")
endforeach()

# A line is "U+884C kTGHZ2013 131.140:háng 408.120:xíng". Each round splits off the last reading of every line.
string(REGEX REPLACE "\tk[A-Z0-9]+\t|[0-9.,*]+:" " " lines "${lines}")
string(REGEX REPLACE "[^0-9A-Fa-z ;]" "" lines "${lines}")
while(lines MATCHES "[a-z] +[a-z]")
    string(REGEX REPLACE "([0-9A-F]+)( [a-z ]*[a-z]) +([a-z]+)" "\\1\\2;\\1 \\3" lines "${lines}")
endwhile()
string(REGEX REPLACE "([0-9A-F]+) +([a-z]+)" "{0x\\1, \"\\2\"}," lines "${lines}")
list(REMOVE_DUPLICATES lines)
list(JOIN lines "\n" table)
file(WRITE ${OUTPUT} "${table}\n")
