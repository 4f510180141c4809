# cmake -DFILE=… -DNAME=… -DOUTPUT=… -P embed.cmake
# Writes a source that defines the function NAME of app/editor/ui/fonts.hpp, returning the bytes of FILE.
file(READ ${FILE} hex HEX)
file(SIZE ${FILE} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"app/editor/ui/fonts.hpp\"
std::string_view cityloom::editor::fonts::${NAME}() { return {\"${bytes}\", ${size}}; }
")
