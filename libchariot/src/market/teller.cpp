#include "market/teller.hpp"

#include "core/text.hpp"
#include "market/appraisal.hpp"
#include "stats/condition.hpp"

#include <algorithm>

namespace chariot::market {
namespace {

// The longest run of a line that is the same however it is filled in.
std::string_view fixed_part(std::string_view line) {
    std::string_view longest;
    for (std::string_view piece : split(line, '{')) {
        piece.remove_prefix(piece.contains('}') ? piece.find('}') + 1 : 0);
        if (piece.size() > longest.size())
            longest = piece;
    }
    return longest;
}

} // namespace

Teller::Teller(const Market& market, const Rules& rules, Random& random) : rules_(rules), random_(random) {
    for (const Listing& listing : market.listings) {
        said_.append(listing.history).append(listing.pitch).append(listing.secrets.note);
        for (std::size_t owner = 0; owner < count_conditions(listing.wares); ++owner)
            names_.insert(owner_name(listing.wares, owner));
    }
}

Lines Teller::unsaid(const Lines& lines) const {
    Lines left;
    std::ranges::copy_if(lines, std::back_inserter(left),
                         [&](const std::string& line) { return !said_.contains(fixed_part(line)); });
    return left;
}

std::string Teller::say(const Lines& lines) {
    const Lines left = unsaid(lines);
    std::string line = random_.pick(left.empty() ? lines : left);
    said_ += line;
    return line;
}

std::string Teller::fresh_name(const std::string& list) {
    Lines names = lore().lines.at(list);
    random_.shuffle(names);
    for (int round = 1;; ++round)
        for (const std::string& each : names)
            if (std::string name = round == 1 ? each : fmt::format("{} {}", each, round); names_.insert(name).second)
                return name;
}

std::string Teller::owner_name(const Wares& wares, std::size_t owner) const {
    if (owner == 0)
        return name_of(wares, rules_);
    return name_of(std::get<Chariot>(wares).team.animals.at(owner - 1), rules_for(wares, rules_));
}

void Teller::name(Wares& wares) {
    if (auto* chariot = std::get_if<Chariot>(&wares)) {
        chariot->name = fresh_name("chariot-name");
        for (Animal& animal : chariot->team.animals)
            animal.name = fresh_name("animal-name");
    } else {
        std::get<Animal>(wares).name = fresh_name("animal-name");
    }
}

std::string Teller::history(const Draft& draft) {
    Lines pasts = lore().lines.at("animal-past");
    if (std::holds_alternative<Chariot>(draft.wares)) {
        pasts = lore().lines.at(draft.use + "-past");
        if (unsaid(pasts).empty() || (by_chance(random_, 20) && !unsaid(lore().lines.at("chariot-past")).empty()))
            pasts = lore().lines.at("chariot-past");
    }
    const std::string& place = random_.pick(draft.culture->places);
    std::string text = filled(say(pasts), "place", place);
    append(text, say(lore().lines.at("reason")), " ");
    return text;
}

// Two boasts, each of which covers a hidden fault or nothing at all, so that a reader cannot tell which.
Lines Teller::boasts(const Wares& wares) {
    struct Topic {
        const FaultRule* rule;
        std::size_t owner;
    };
    const Rules rules = rules_for(wares, rules_);
    std::vector<Topic> topics;
    std::vector<Topic> decoys;
    std::set<std::pair<std::size_t, FaultPart>> spoken_of;
    std::set<Id> used;
    std::size_t owner = 0;
    each_condition(wares, [&](const Condition& condition) {
        for (const Fault& fault : condition.faults) {
            const FaultRule& rule = entry(rules.faults, fault.id);
            if (!fault.hidden) {
                spoken_of.emplace(owner, rule.part);
                used.insert(rule.id);
            } else if (by_chance(random_, 65)) {
                topics.push_back({&rule, owner});
            }
        }
        for (const FaultRule& rule : rules.faults.entries())
            if (fault_suits(rule, wares, owner))
                decoys.push_back({&rule, owner});
        ++owner;
    });
    random_.shuffle(topics);
    random_.shuffle(decoys);
    topics.insert(topics.end(), decoys.begin(), decoys.end());

    Lines lines;
    for (const auto& [rule, whose] : topics) {
        const auto patter = lore().patter.find(rule->id);
        if (lines.size() < 2 && patter != lore().patter.end() && !unsaid(patter->second.boasts).empty() &&
            !used.contains(rule->id) && spoken_of.emplace(whose, rule->part).second) {
            used.insert(rule->id);
            lines.push_back(filled(say(patter->second.boasts), "name", owner_name(wares, whose)));
        }
    }
    random_.shuffle(lines);
    return lines;
}

std::string Teller::pitch(const Wares& wares) {
    std::string text = say(lore().lines.at("opening"));
    for (const std::string& boast : boasts(wares))
        append(text, boast, " ");
    std::string declared;
    for (const FaultLine& fault : appraise(wares, rules_).faults)
        if (!fault.hidden && !is_virtue(fault.rule))
            append(declared, in_mid_sentence(fault.rule.name) + (fault.animal.empty() ? "" : " (" + fault.animal + ")"),
                   " and ");
    // The advert lists them anyway, so an admission is not worth repeating.
    if (const Lines& admissions = lore().lines.at("admission"); !declared.empty() && !unsaid(admissions).empty())
        append(text, filled(say(admissions), "fault", declared), " ");
    append(text, say(lore().lines.at("closing")), " ");
    return text;
}

std::string Teller::hook(const Draft& draft) {
    const std::string& place = random_.pick(draft.culture->places);
    return filled(filled(say(lore().lines.at("hook")), "place", place), "name", name_of(draft.wares, rules_));
}

} // namespace chariot::market
