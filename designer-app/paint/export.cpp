#include "paint/export.hpp"

#include "core/refusal.hpp"
#include "crew_sheet/blank_sheet.hpp"
#include "exports/exports.hpp"
#include "paint/drawing/picture.hpp"
#include "paint/print.hpp"
#include "paint/token.hpp"
#include "paint/web_page.hpp"

namespace chariot::paint {
namespace {

TextOptions text_options(const ExportOptions& options, const Progress& progress = {}) {
    return {options.units, options.audience, options.member, options.whole_sheet, progress};
}

Evaluated only_chariot(const Campaign& campaign) {
    if (campaign.chariots.size() != 1)
        refuse("a picture shows one chariot, and there are {} here; choose one", campaign.chariots.size());
    return evaluated(campaign.chariots.front(), rules_of(campaign), Detail::figures);
}

QByteArray picture_bytes(const Evaluated& subject, Format format, const ExportOptions& options) {
    if (format == Format::svg)
        return svg_picture(subject.chariot, subject.rules, options.view);
    return options.token_grid ? token_png(subject.chariot, subject.rules, *options.token_grid)
                              : png_picture(subject.chariot, subject.rules, options.view);
}

} // namespace

sheet::Binder binder_for(Loaded designs, const ExportOptions& options) {
    const Loaded part = part_to_export(std::move(designs), text_options(options));
    if (!options.counters)
        return sheets_of(part, options.units);
    if (part.campaign.chariots.empty())
        refuse("there is no chariot here to make a counter of");
    return sheet::binder_of({sheet::counter_sheet(part.campaign)});
}

std::string export_bytes(Loaded designs, Format format, const ExportOptions& options, const Progress& progress) {
    if (format == Format::pdf)
        return pdf_bytes(binder_for(std::move(designs), options), options.page, progress);
    if (format == Format::svg || format == Format::png)
        return picture_bytes(only_chariot(part_to_export(std::move(designs), text_options(options)).campaign), format,
                             options)
            .toStdString();
    PageDrawings drawings;
    return text_bytes(std::move(designs), format, text_options(options, progress),
                      [&](const sheet::Picture& picture) { return drawings.views_of(picture); });
}

Result<std::vector<ExportFile>> export_files(Loaded designs, const std::filesystem::path& path,
                                             const ExportOptions& options, const Progress& progress) {
    return attempt([&] {
        const Format format = require(format_of(path));
        if (format == Format::gcs)
            return require(export_text(std::move(designs), path, text_options(options)));
        std::vector<ExportFile> files;
        if (std::string bytes = export_bytes(std::move(designs), format, options, progress); !bytes.empty())
            files.push_back({path, std::move(bytes)});
        return files;
    });
}

std::string blank_pdf(const PageSetup& page, Edition edition) {
    return pdf_bytes({sheet::blank_sheet(edition)}, page);
}

std::string token_size_text(const Loaded& designs, int grid) {
    const Evaluated subject = only_chariot(designs.campaign);
    return token_size_text(token_cells(subject.chariot, subject.rules), grid);
}

} // namespace chariot::paint
