#pragma once

#include "core/keywords.hpp"
#include "market/secrets.hpp"
#include "paint/drawing/drawing.hpp"
#include "paint/print.hpp"
#include "paint/token.hpp"

#include <chariot/io/xml.hpp>

namespace chariot::paint {

enum class Format : std::uint8_t { pdf, xml, svg, png, csv, html, md, txt, gcs };

struct ExportOptions {
    Units units = Units::imperial;
    PageSetup page{};
    /// For a picture.
    View view = View::side;
    /// Makes a PDF hold counters for the battle map, in place of sheets.
    bool counters = false;
    /// Makes a .png a token for a virtual tabletop, at this many pixels to the yard.
    std::optional<int> token_grid{};
    /// Makes .md and .txt the whole sheet, in place of the stat block.
    bool whole_sheet = false;
    /// Exports only the first character of this name. A .gcs still has their chariot among the gear.
    std::optional<std::string> member{};
    /// Secrets are left out for anyone but the GM.
    Audience audience = Audience::players;
};

struct ExportFile {
    std::filesystem::path path;
    std::string bytes;
};

/// The format that a file's extension picks. Refuses any other, listing them.
[[nodiscard]] Format format_of(const std::filesystem::path& path);

/// What prints for these designs: one thing alone, or several after a summary.
[[nodiscard]] sheet::Binder binder_for(Loaded designs, const ExportOptions& options);

/// The bytes of an export, the same from the window and the command; empty if cancelled.
/// Refuses what the format cannot hold.
[[nodiscard]] std::string export_bytes(Loaded designs, Format format, const ExportOptions& options,
                                       const Progress& progress = {});

/// What exporting to `path` should write; nothing if cancelled. That is the one file, but a .gcs holds one character,
/// so several go beside it: crew.gcs gives crew-Menna.gcs and crew-Ahmose.gcs.
[[nodiscard]] std::vector<ExportFile> export_files(Loaded designs, const std::filesystem::path& path,
                                                   const ExportOptions& options, const Progress& progress = {});

} // namespace chariot::paint

template <>
struct chariot::Keywords<chariot::paint::Format> {
    static constexpr auto words =
        std::to_array<std::string_view>({"pdf", "xml", "svg", "png", "csv", "html", "md", "txt", "gcs"});
};
