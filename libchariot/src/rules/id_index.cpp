#include "rules/id_index.hpp"

namespace chariot {

std::size_t IdIndex::search(std::string_view id) const {
    return find(id);
}

void IdIndex::add(std::string_view id) {
    ids_.emplace_back(id);
    if (ids_.size() * 2 > slots_.size()) {
        slots_.assign(std::bit_ceil(ids_.size() * 4), {});
        last_slot_ = slots_.size() - 1;
        for (std::size_t position = 0; position + 1 < ids_.size(); ++position)
            place(position);
    }
    place(ids_.size() - 1);
}

void IdIndex::place(std::size_t position) {
    const IdKey id(ids_[position]);
    std::size_t at = id.hash();
    while (slots_[at & last_slot_].position != absent)
        ++at;
    slots_[at & last_slot_] = {id.ends(), position};
}

} // namespace chariot
