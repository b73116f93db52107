#include "games/book.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace chariot::games {
namespace {

template <class Entry>
const Entry& book_entry(const std::vector<Entry>& entries, std::string_view wanted, std::string_view what) {
    std::vector<std::string_view> ids;
    for (const Entry& entry : entries) {
        if (equal_ignoring_case(entry.id, wanted))
            return entry;
        ids.push_back(entry.id);
    }
    refuse("unknown {} {}{}", what, in_quotes(storable(wanted)), hint(wanted, ids));
}

} // namespace

int Table::whole(std::size_t row, std::size_t column) const {
    return parse_whole(rows.at(row).at(column), {-1'000'000, 1'000'000}, id);
}

int Book::constant(std::string_view wanted) const {
    const auto found = constants.find(wanted);
    if (found == constants.end())
        refuse("unknown constant {}", in_quotes(wanted));
    return found->second.value;
}

const Table& Book::table(std::string_view wanted) const {
    return book_entry(tables, wanted, "table");
}

const Kind& Book::kind(std::string_view wanted) const {
    return book_entry(kinds, wanted, "kind of profile");
}

const Switch& Book::ruling(std::string_view wanted) const {
    return book_entry(switches, wanted, "switch");
}

const Force& Book::force(std::string_view wanted) const {
    return book_entry(forces, wanted, "force").force;
}

const Force& Book::usual_force(int side) const {
    std::vector<const Force*> open;
    for (const ReadyForce& ready : forces) {
        if (ready.side == side)
            return ready.force;
        if (!ready.side)
            open.push_back(&ready.force);
    }
    if (open.empty())
        refuse("{} has no ready-made force for side {}", name, side + 1);
    return *open[static_cast<std::size_t>(side) % open.size()];
}

Profile Book::usual_profile(std::string_view kind_id) const {
    const Kind& found = kind(kind_id);
    Profile profile{.kind = found.id, .name = found.name, .likeness = {.preset = found.look}};
    for (const Field& field : found.fields)
        profile.set(field.id, field.usual);
    return profile;
}

} // namespace chariot::games
