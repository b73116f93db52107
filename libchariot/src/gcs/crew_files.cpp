#include "gcs/crew_files.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "files/file.hpp"
#include "gcs/gcs.hpp"
#include "model/access.hpp"
#include "model/rules_used.hpp"
#include "rules/overlay.hpp"

#include <set>

namespace chariot {
namespace {

class CrewFiles {
public:
    explicit CrewFiles(const std::optional<std::string>& wanted) : wanted_(wanted) {}

    void offer(const CrewMember& member, const HouseRules& house_rules, const Evaluated* ride) {
        const std::string& name = names_.emplace_back(display_name(member));
        if (!wanted_ || (files_.empty() && equal_ignoring_case(name, trimmed(*wanted_))))
            files_.push_back({unused_stem(safe_file_name(name)), require(write_gcs(member, house_rules, ride))});
    }

    std::vector<GcsFile> take() {
        if (names_.empty())
            refuse("a .gcs holds a crew member, and there is none here");
        if (files_.empty())
            refuse("no character is called {}{}", in_quotes(wanted_.value_or("")),
                   hint(wanted_.value_or(""), std::vector<std::string_view>(names_.begin(), names_.end())));
        return std::move(files_);
    }

private:
    // Some file systems ignore case.
    std::string unused_stem(const std::string& plain) {
        std::string stem = plain;
        for (int& number = numbers_[slug(plain)]; !stems_.insert(slug(stem)).second;)
            stem = fmt::format("{}-{}", plain, ++number + 1);
        return stem;
    }

    const std::optional<std::string>& wanted_;
    std::vector<std::string> names_;
    std::map<std::string, int> numbers_;
    std::set<std::string> stems_;
    std::vector<GcsFile> files_;
};

} // namespace

std::vector<GcsFile> gcs_files(const Campaign& campaign, const std::optional<std::string>& member) {
    CrewFiles files(member);
    const Rules rules = rules_of(campaign);
    const CampaignRules shared(campaign.house_rules);
    for (const Chariot& chariot : campaign.chariots) {
        const Evaluated ride = evaluated(chariot, rules, Detail::figures);
        const HouseRules house_rules = shared.standalone(chariot).house_rules;
        for (const CrewMember& each : chariot.crew)
            files.offer(each, house_rules, &ride);
    }
    for (const Character& character : campaign.roster.characters)
        files.offer(character, shared.used_by({{character}, {}}), nullptr);
    return files.take();
}

} // namespace chariot
