#include "paint/export.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/csv.hpp"
#include "io/excerpt.hpp"
#include "io/file.hpp"
#include "io/gcs/crew_files.hpp"
#include "io/sheet_html.hpp"
#include "io/sheet_markdown.hpp"
#include "io/sheet_text.hpp"
#include "io/stat_block_text.hpp"
#include "paint/drawing/picture.hpp"
#include "paint/web_page.hpp"
#include "sheet/comparison.hpp"
#include "sheet/stat_block.hpp"
#include "stats/totals.hpp"

namespace chariot::paint {
namespace {

std::string picture_bytes(const Campaign& campaign, Format format, const ExportOptions& options) {
    if (campaign.chariots.size() != 1)
        refuse("a picture shows one chariot, and there are {} here; choose one", campaign.chariots.size());
    const Evaluated subject = evaluated(campaign.chariots.front(), rules_of(campaign), Detail::figures);
    if (options.token_grid && format == Format::png)
        return token_png(subject.chariot, subject.rules, *options.token_grid).toStdString();
    return (format == Format::svg ? svg_picture(subject.chariot, subject.rules, options.view)
                                  : png_picture(subject.chariot, subject.rules, options.view))
        .toStdString();
}

// Empty if cancelled.
std::string rendered(const sheet::Binder& binder, const std::function<std::string(const sheet::Sheet&)>& render,
                     const Progress& progress) {
    std::string text;
    const int total = static_cast<int>(binder.sheets.size());
    for (int done = 0; const auto& make : binder.sheets) {
        append(text, render(make()), "\n");
        if (progress && !progress(++done, total))
            return "";
    }
    return text;
}

std::string html_bytes(const sheet::Binder& binder, const Progress& progress) {
    PageDrawings drawings;
    const SvgSource draw = [&](const sheet::Picture& picture) { return drawings.views_of(picture); };
    const std::string sheets = rendered(
        binder, [&](const sheet::Sheet& each) { return sheet_html(each, draw); }, progress);
    return sheets.empty() ? "" : html_page(binder.title, sheets);
}

std::string text_bytes(const Loaded& designs, Format format, const ExportOptions& options, const Progress& progress) {
    // A market has no shorter form.
    const bool whole = options.whole_sheet || sheet::only_markets(designs.campaign);
    const sheet::Binder binder =
        whole ? binder_for(designs, options) : sheet::binder_of(sheet::stat_blocks(designs.campaign, options.units));
    if (binder.sheets.empty())
        refuse("there is no chariot, character or animal here to give a stat block");
    const auto render = [&](const sheet::Sheet& each) {
        return format == Format::md ? sheet_markdown(each) : whole ? sheet_text(each) : stat_block_text(each);
    };
    return rendered(binder, render, progress);
}

std::string gcs_bytes(const Campaign& campaign, const ExportOptions& options) {
    std::vector<GcsFile> files = gcs_files(campaign, options.member);
    if (files.size() != 1)
        refuse("a .gcs holds one crew member, and there are {} here; choose one", files.size());
    return std::move(files.front().bytes);
}

} // namespace

Format format_of(const std::filesystem::path& path) {
    const std::string extension = path_text(path.extension());
    std::string choices;
    for (std::uint8_t index = 0; const std::string_view word : Keywords<Format>::words) {
        if (equal_ignoring_case(extension, fmt::format(".{}", word)))
            return static_cast<Format>(index);
        append(choices, fmt::format(".{}", word));
        ++index;
    }
    refuse("cannot tell the format of {}; end its name with one of {}", in_quotes(path_text(path.filename())), choices);
}

sheet::Binder binder_for(Loaded designs, const ExportOptions& options) {
    withhold_secrets(designs.campaign, options.audience);
    const Campaign& campaign = designs.campaign;
    if (options.counters && campaign.chariots.empty())
        refuse("there is no chariot here to make a counter of");
    if (options.counters)
        return sheet::binder_of({sheet::counter_sheet(campaign)});
    const std::size_t things =
        campaign.chariots.size() + campaign.roster.characters.size() + campaign.roster.animals.size();
    const bool alone = designs.lone_chariot || (things == 1 && campaign.chariots.empty() && campaign.name.empty());
    return sheet::campaign_binder(campaign, options.units, !alone);
}

std::string export_bytes(Loaded designs, Format format, const ExportOptions& options, const Progress& progress) {
    withhold_secrets(designs.campaign, options.audience);
    const Campaign& campaign = designs.campaign;
    if (options.member && format != Format::gcs) {
        ExportOptions rest = options;
        rest.member.reset();
        return export_bytes(member_named(campaign, *options.member), format, rest, progress);
    }
    switch (format) {
    case Format::pdf:
        return pdf_bytes(binder_for(designs, options), options.page, progress);
    case Format::xml:
        return require(designs.lone_chariot ? to_xml_sheet(campaign.chariots.front()) : to_xml_sheet(campaign));
    case Format::csv:
        return comparison_csv(sheet::compare(sheet::subjects_of(campaign), options.units));
    case Format::html:
        return html_bytes(binder_for(designs, options), progress);
    case Format::md:
    case Format::txt:
        return text_bytes(designs, format, options, progress);
    case Format::gcs:
        return gcs_bytes(campaign, options);
    case Format::svg:
    case Format::png:
        break;
    }
    return picture_bytes(campaign, format, options);
}

std::vector<ExportFile> export_files(Loaded designs, const std::filesystem::path& path, const ExportOptions& options,
                                     const Progress& progress) {
    withhold_secrets(designs.campaign, options.audience);
    std::vector<ExportFile> files;
    if (const Format format = format_of(path); format != Format::gcs) {
        if (std::string bytes = export_bytes(designs, format, options, progress); !bytes.empty())
            files.push_back({path, std::move(bytes)});
        return files;
    }
    for (GcsFile& file : gcs_files(designs.campaign, options.member))
        files.push_back(
            {path.parent_path() / fmt::format("{}-{}.gcs", path_text(path.stem()), file.stem), std::move(file.bytes)});
    if (files.size() == 1)
        files.front().path = path;
    return files;
}

} // namespace chariot::paint
