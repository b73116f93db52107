# Writes OUTPUT, a source file that holds each of FILES (relative to DATA) as a string.
set(text "#include \"core/embedded.hpp\"\n\nstd::span<const chariot::EmbeddedFile> chariot::embedded_files() {\n")
string(APPEND text "    using namespace std::string_view_literals;\n    static constexpr EmbeddedFile files[] = {\n")
foreach(path IN LISTS FILES)
  file(READ "${DATA}/${path}" bytes)
  string(APPEND text "{\"${path}\"sv, R\"embedded(${bytes})embedded\"sv},\n")
endforeach()
string(APPEND text "    };\n    return files;\n}\n")
file(WRITE "${OUTPUT}" "${text}")
