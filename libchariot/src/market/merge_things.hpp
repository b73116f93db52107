#pragma once

#include <chariot/model/campaign.hpp>

namespace chariot::market {

/// Makes in `ours` the changes to chariots, characters and animals that led from `sent` to `theirs`, and tells of each.
/// The three must have been paired up. Hidden faults stay with whatever has them, wherever it goes.
void merge_things(Campaign& ours, Campaign sent, Campaign theirs, std::vector<std::string>& told);

} // namespace chariot::market
