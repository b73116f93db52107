#include "crew_sheet/crew_sheet.hpp"

#include "actions/action_card.hpp"

namespace chariot::sheet {

Sheet crew_sheet(const std::shared_ptr<const Evaluated>& subject, Units units) {
    Sheet sheet = stat_sheet(subject, units);
    Sheet card = action_card(subject, {.units = units});
    card.bands.insert(card.bands.begin(), wide({"Action card", "Roll 3d at or under the number", {}}));
    card.bands.front().new_page = true;
    std::ranges::move(card.bands, std::back_inserter(sheet.bands));
    return sheet;
}

} // namespace chariot::sheet
