#include "paint/export.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/csv.hpp"
#include "io/file.hpp"
#include "paint/drawing/picture.hpp"
#include "sheet/comparison.hpp"
#include "stats/totals.hpp"

namespace chariot::paint {
namespace {

std::string picture_bytes(const Campaign& campaign, Format format, View view) {
    if (campaign.chariots.size() != 1)
        refuse("a picture shows one chariot, and there are {} here; choose one", campaign.chariots.size());
    const Evaluated subject = evaluated(campaign.chariots.front(), rules_of(campaign), Detail::figures);
    return (format == Format::svg ? svg_picture(subject.chariot, subject.rules, view)
                                  : png_picture(subject.chariot, subject.rules, view))
        .toStdString();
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

sheet::Binder binder_for(const Loaded& designs, const ExportOptions& options) {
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

std::string export_bytes(const Loaded& designs, Format format, const ExportOptions& options, const Progress& progress) {
    const Campaign& campaign = designs.campaign;
    switch (format) {
    case Format::pdf:
        return pdf_bytes(binder_for(designs, options), options.page, progress);
    case Format::xml:
        return require(designs.lone_chariot ? to_xml_sheet(campaign.chariots.front()) : to_xml_sheet(campaign));
    case Format::csv:
        return comparison_csv(sheet::compare(sheet::subjects_of(campaign), options.units));
    case Format::svg:
    case Format::png:
        break;
    }
    return picture_bytes(campaign, format, options.view);
}

} // namespace chariot::paint
