#include "core/embedded.hpp"

#include "core/refusal.hpp"

#include <algorithm>

namespace chariot {

std::string_view embedded_file(std::string_view path) {
    const auto files = embedded_files();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    if (found == files.end())
        refuse("data/{} is missing from this build", path);
    return found->bytes;
}

} // namespace chariot
