#include "files/file.hpp"

#include "core/text.hpp"
#include "core/xml_source.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace chariot {

std::error_code last_system_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Result<std::string> read_stream(std::istream& stream, std::string_view name) {
    std::string bytes;
    // For a file this is its size, which saves copying a large one at each doubling.
    bytes.reserve(
        std::min(static_cast<std::size_t>(std::max<std::streamsize>(stream.rdbuf()->in_avail(), 0)), max_file_bytes));
    std::array<char, 1U << 14U> block{};
    while (stream) {
        const auto count = static_cast<std::size_t>(stream.read(block.data(), block.size()).gcount());
        if (bytes.size() + count > max_file_bytes)
            return std::unexpected(Error{std::string(file_too_large), std::string(name)});
        bytes.append(block.data(), count);
    }
    if (stream.bad() || !stream.eof())
        return std::unexpected(Error{"cannot be read: " + last_system_error().message(), std::string(name)});
    return bytes;
}

Result<std::string> read_file(const std::filesystem::path& path) {
    // Windows would say that permission is denied.
    if (std::error_code absent; std::filesystem::is_directory(path, absent))
        return std::unexpected(
            Error{"cannot be read: " + std::make_error_code(std::errc::is_a_directory).message(), path_text(path)});
    std::ifstream stream(path, std::ios::binary);
    return read_stream(stream, path_text(path));
}

std::string safe_file_name(std::string_view name) {
    // Cut by bytes, for the system's limit; `storable` drops a character left in half.
    std::string result = storable(name.substr(0, 120));
    std::ranges::replace_if(
        result, [](char letter) { return std::string_view("/\\:*?\"<>|\t\n").contains(letter); }, '_');
    result.erase(0, result.find_first_not_of(". -_"));
    result.erase(result.find_last_not_of(". ") + 1);
    // On Windows these name devices, whatever follows a dot.
    const std::string stem = slug(result.substr(0, result.find('.')));
    const bool numbered =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem.back() <= '9';
    if (numbered || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul")
        result.insert(stem.size(), "_");
    return result.empty() ? "chariot" : result;
}

} // namespace chariot
