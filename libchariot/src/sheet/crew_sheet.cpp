#include "sheet/crew_sheet.hpp"

namespace chariot::sheet {

Sheet crew_sheet(const std::shared_ptr<const Evaluated>& subject, Units units) {
    return stat_sheet(subject, units);
}

} // namespace chariot::sheet
