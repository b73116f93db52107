#include "io/file.hpp"

#include <chariot/io/xml.hpp>

#include "core/text.hpp"
#include "core/xml_source.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <tuple>

#if __has_include(<unistd.h>)
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace chariot {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

// Renaming over a link would replace the link, even one whose target does not exist yet.
fs::path final_target(fs::path path, std::error_code& error) {
    constexpr int most_links = 40;
    std::error_code absent;
    for (int links = 0; !error && fs::is_symlink(path, absent); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        if (links == most_links)
            error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

// Only root may give a file away, and it should when it saves another's.
void keep_owner([[maybe_unused]] const fs::path& old, [[maybe_unused]] std::FILE* file) {
#if __has_include(<unistd.h>)
    if (struct stat status{};
        stat(old.c_str(), &status) == 0 && fchown(fileno(file), status.st_uid, status.st_gid) != 0)
        std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), status.st_gid);
#endif
}

std::error_code write_and_sync(std::FILE* file, std::string_view bytes) {
    bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
#if __has_include(<unistd.h>)
    written = written && fsync(fileno(file)) == 0;
#endif
    return written ? std::error_code() : last_system_error();
}

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::path target = final_target(path, error);
    if (error)
        return error;
    std::error_code absent;
    const fs::file_status old = fs::status(target, absent);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old))
            return std::make_error_code(fs::is_directory(old) ? std::errc::is_a_directory : std::errc::not_supported);
        // A rename would get round a read-only file, which its owner did not intend.
        if (!std::ofstream(target, std::ios::app))
            return last_system_error();
    }

    const fs::path temporary = target.parent_path() / fmt::format(".chariot-{:08x}.tmp", std::random_device()());
    std::FILE* file = std::fopen(temporary.string().c_str(), "wbx");
    if (file == nullptr)
        return last_system_error();
    if (fs::exists(old)) {
        keep_owner(target, file);
        fs::permissions(temporary, old.permissions(), absent);
    }
    error = write_and_sync(file, bytes);
    if (std::fclose(file) != 0 && !error)
        error = last_system_error();
    if (!error)
        fs::rename(temporary, target, error);
    if (error)
        fs::remove(temporary, absent);
    return error;
}

} // namespace

std::string path_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Result<std::string> read_stream(std::istream& stream, std::string_view name) {
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (stream && bytes.size() <= max_file_bytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > max_file_bytes)
        return std::unexpected(Error{"the file is over the limit of 64 MiB", std::string(name)});
    if (stream.bad() || !stream.eof())
        return std::unexpected(Error{"cannot be read: " + last_system_error().message(), std::string(name)});
    return bytes;
}

Result<std::string> read_file(const fs::path& path) {
    std::ifstream stream(path, std::ios::binary);
    return read_stream(stream, path_text(path));
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = replace_file(path, bytes))
        return std::unexpected(
            Error{fmt::format("cannot be written: {}; nothing was changed", error.message()), path_text(path)});
    return {};
}

std::string safe_file_name(std::string_view name) {
    // Cut by bytes, for the system's limit; `storable` drops a character left in half.
    std::string result = storable(name.substr(0, 120));
    std::ranges::replace_if(
        result, [](char letter) { return std::string_view("/\\:*?\"<>|\t\n").contains(letter); }, '_');
    result.erase(0, result.find_first_not_of(". -_"));
    result.erase(result.find_last_not_of(". ") + 1);
    return result.empty() ? "chariot" : result;
}

} // namespace chariot
