#include "crew_sheet/csv.hpp"

namespace chariot {
namespace {

// A leading apostrophe stops a spreadsheet from running a name as a formula.
std::string csv_text(std::string_view text) {
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

} // namespace

std::string comparison_csv(const Campaign& campaign, Units units) {
    const Rules rules = rules_of(campaign);
    // One at a time, so that a large campaign is never all worked out at once.
    const auto measured = [&](const Chariot& chariot) {
        return sheet::compare(std::array{std::make_shared<const Evaluated>(evaluated(chariot, rules, Detail::figures))},
                              units);
    };
    // Without a byte order mark, Excel does not read the file as UTF-8.
    std::string text = "\xEF\xBB\xBF"
                       "Name";
    const sheet::Comparison first =
        campaign.chariots.empty() ? sheet::compare({}, units) : measured(campaign.chariots.front());
    for (const sheet::Measure& measure : first.measures)
        text += measure.symbol.empty() ? "," + measure.label : fmt::format(",{} ({})", measure.label, measure.symbol);
    text += "\r\n";
    for (const Chariot& chariot : campaign.chariots) {
        const sheet::Comparison row = measured(chariot);
        text += csv_text(row.names.front());
        for (const sheet::Measure& measure : row.measures)
            text += "," + measure.values.front().plain;
        text += "\r\n";
    }
    return text;
}

} // namespace chariot
