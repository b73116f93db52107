#include "sharing/merge_squadrons.hpp"

#include "stats/individuals.hpp"

namespace chariot::sharing {
namespace {

// The chariot and its people have names of their own by now, so a new name for one of the first crew is not for them.
Chariot leave_squadron(Chariot& squadron, int number, const Campaign& ours,
                       const std::unordered_map<Uid, Whereabouts>& held) {
    --squadron.quantity;
    Chariot one = one_of(squadron, number);
    each_being(one, [&]<class Being>(Being& being) {
        if (const auto own = held.find(being.uid); own != held.end() && !std::is_same_v<Being, Animal>)
            visit_at(ours, own->second, [&](const auto& named) { being.name = named.name; });
    });
    return one;
}

} // namespace

void follow_splits(Merge& merge) {
    const auto held = whereabouts_in(merge.ours);
    const auto returned = whereabouts_in(merge.theirs);
    const Uids taken = uids_in(merge.base);
    std::vector<Chariot> were;
    std::vector<Chariot> are;
    for (Chariot& was : merge.base.chariots) {
        const auto where = returned.find(was.uid);
        Chariot* const now = where == returned.end() ? nullptr : thing_at<Chariot>(merge.theirs, where->second);
        for (const int number : copy_numbers(was.uid, was.quantity, taken)) {
            if (number == 0 || merge.barred.contains(was.uid) || !held.contains(copy_uid(was.uid, number)))
                continue;
            were.push_back(leave_squadron(was, number, merge.ours, held));
            if (now == nullptr || now->quantity == 1)
                continue;
            // "Kite 2" follows "Kite" to its new name.
            std::string& name = are.emplace_back(leave_squadron(*now, number, merge.ours, held)).name;
            if (!now->name.empty() && name.starts_with(was.name + " "))
                name.replace(0, was.name.size(), now->name);
        }
    }
    std::ranges::move(were, std::back_inserter(merge.base.chariots));
    std::ranges::move(are, std::back_inserter(merge.theirs.chariots));
}

} // namespace chariot::sharing
