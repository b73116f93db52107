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

std::string comparison_csv(const sheet::Comparison& comparison) {
    // Without a byte order mark, Excel does not read the file as UTF-8.
    std::string text = "\xEF\xBB\xBF"
                       "Name";
    for (const sheet::Measure& measure : comparison.measures)
        text += measure.symbol.empty() ? "," + measure.label : fmt::format(",{} ({})", measure.label, measure.symbol);
    text += "\r\n";
    for (std::size_t index = 0; index < comparison.names.size(); ++index) {
        text += csv_text(comparison.names[index]);
        for (const sheet::Measure& measure : comparison.measures)
            text += "," + measure.values[index].plain;
        text += "\r\n";
    }
    return text;
}

} // namespace chariot
