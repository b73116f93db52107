#include "gcs/foundry.hpp"

#include "core/refusal.hpp"
#include "crew_sheet/counters.hpp"
#include "files/stats_json.hpp"
#include "gcs/chariot_actor.hpp"
#include "gcs/crew_files.hpp"
#include "model/access.hpp"
#include "model/picks.hpp"
#include "model/rules_used.hpp"
#include "stats/individuals.hpp"

#include <nlohmann/json.hpp>

namespace chariot {
namespace {

// Game Aid takes no token from a file, but it does take a portrait.
std::string with_portrait(const std::string& file, const std::string& picture) {
    Json root = Json::parse(file);
    if (!picture.empty() && !root["profile"].contains("portrait"))
        root["profile"]["portrait"] = picture;
    return json_text(root);
}

std::string file_with_portrait(GcsSubject subject, Edition edition, const std::string& picture) {
    // A character has it before they are written, so that importing the file does not take it for a change.
    if (auto* const character = std::get_if<Character>(std::get_if<CrewMember>(&subject.who));
        character != nullptr && character->portrait.empty())
        character->portrait = picture;
    return with_portrait(subject.bytes(edition), picture);
}

std::string& given_name(GcsSubject& subject) {
    if (auto* const animal = std::get_if<Animal>(&subject.who))
        return animal->name;
    return std::visit([](auto& person) -> std::string& { return person.name; }, std::get<CrewMember>(subject.who));
}

sheet::Picture token_for(const GcsSubject& subject, const Rules& campaign_rules) {
    const Rules& rules = subject.ride ? subject.ride->rules : campaign_rules;
    if (const auto* const animal = std::get_if<Animal>(&subject.who))
        return sheet::animal_piece(*animal, subject.name, rules);
    return sheet::person_piece(std::get<CrewMember>(subject.who), subject.name,
                               subject.ride ? subject.ride->chariot.body : Body(), rules);
}

class ActorList {
public:
    explicit ActorList(const Campaign& campaign) : edition_(campaign.edition), rules_(rules_of(campaign)) {}

    void add_chariot(const sheet::Subject& ride, HouseRules house_rules) {
        const std::string name = unused_name(display_name(ride->chariot));
        const std::size_t position = actors_.size();
        actors_.push_back({name, stems_.next(name), {ride, sheet::PictureKind::counter}, {}});
        std::vector<std::string> aboard;
        for (GcsSubject& each : gcs_subjects(ride, std::move(house_rules))) {
            // Every chariot has a "Driver", and Game Aid would take one for another, even from another folder.
            if (given_name(each).empty() || names_.has(each.name))
                each.name = qualified(each.name, name);
            add(std::move(each));
            aboard.push_back(actors_.back().name);
        }
        actors_[position].file = [ride, name, aboard = std::move(aboard)](const std::string& picture) {
            return with_portrait(gcs::chariot_actor(*ride, name, aboard), picture);
        };
    }

    void add(GcsSubject subject) {
        subject.name = unused_name(subject.name);
        if (std::holds_alternative<CrewMember>(subject.who))
            given_name(subject) = subject.name;
        actors_.push_back({subject.name, stems_.next(subject.name), token_for(subject, rules_), {}});
        actors_.back().file = [subject = std::move(subject), edition = edition_](const std::string& picture) {
            return file_with_portrait(subject, edition, picture);
        };
    }

    std::vector<FoundryActor> take() { return std::move(actors_); }

private:
    std::string unused_name(const std::string& name) {
        if (names_.has(name))
            return names_.after(name);
        names_.take(name);
        return name;
    }

    Edition edition_;
    Rules rules_;
    CopyNames names_;
    FileStems stems_;
    std::vector<FoundryActor> actors_;
};

} // namespace

std::vector<FoundryActor> foundry_actors(Campaign campaign) {
    give_ids(campaign);
    campaign = in_individuals(std::move(campaign));
    const CampaignRules shared(campaign);
    ActorList list(campaign);
    for (const sheet::Subject& ride : subjects_of(campaign))
        list.add_chariot(ride, shared.standalone(ride->chariot).house_rules);
    for (GcsSubject& each : roster_subjects(campaign))
        list.add(std::move(each));
    std::vector<FoundryActor> actors = list.take();
    if (actors.empty())
        refuse("there is no chariot, character or animal here to send to Foundry");
    return actors;
}

} // namespace chariot
