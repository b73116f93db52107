#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "io/actions_json.hpp"
#include "io/sheet_text.hpp"
#include "model/access.hpp"
#include "model/limits.hpp"
#include "sheet/binder.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace chariot::cli {
namespace {

using CardSubject = std::shared_ptr<const Evaluated>;

class ActionsCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.option("FILE", "FILE", file_, "A chariot or a campaign", true);
        arguments.option("--speed", "N", speed_, "Hexes a turn: one speed with its odds, in place of the four gaits");
        arguments.option("--closing", "N", closing_, "Both speeds together, for a head-on charge");
        arguments.option("--member", "NAME", member_, "Only this crew member");
        arguments.flag("--rough", switches_.rough_ground, "Rough ground");
        arguments.flag("--battle", switches_.in_battle, "In battle, which unsettles animals without war training");
        arguments.flag("--unfamiliar", switches_.driving.unfamiliar_team, "The driver does not know the team");
        arguments.flag("--wild", switches_.driving.wild_team, "The team is wild, whatever its breed");
        arguments.flag("--reins-at-belt", switches_.driving.reins_at_belt, "The reins are tied to the driver's belt");
        arguments.flag("--caught-reins", switches_.driving.caught_reins, "Steering by the ends of broken reins");
        arguments.option("--horse-wounds", "N", horse_wounds_,
                         "HT lost by the horse to calm (default: the worst hurt)");
        arguments.flag("--dismounted", switches_.dismounted, "Calming it on foot, from the front");
        arguments.flag("--nothing-to-grab", switches_.nothing_to_grab, "Jumping on with full hands or no handhold");
        arguments.flag("--attack-at-once", switches_.attacking_at_once, "Jumping off to fight in the same turn");
        arguments.option("--modifier", "N", modifier_, "The GM's own, on the main roll of each action");
        arguments.option("--action", "ID", action_, "One action in full, such as charge or jump-off");
        arguments.option("--weapon", "NAME", weapon_, "The weapon for --action (default: the member's best)");
        arguments.option("--range", "YARDS", range_, "To a missile's target, for --action and --json (default: 10)");
        arguments.flag("--aimed", switches_.aimed, "The missile is aimed, for --action and --json");
        arguments.option("--trick", "RULE", trick_, "How a trick is judged: roll (the default), cap or both");
        arguments.option("--dice", "N,N", dice_, "Play --action through with these sums of the dice");
        arguments.option("--seed", "N", seed_, "Play --action through, throwing any dice that --dice does not give");
        arguments.flag("--explain", explain_, "Show the working of every number");
        arguments.flag("--json", json_, "Print JSON, always in yards");
        arguments.flag("--metric", metric_, "Show metres");
        audience_.declare(arguments);
    }

    int run() override {
        if (!action_ && (weapon_ || dice_ || seed_))
            refuse("--weapon, --dice and --seed need --action, such as --action charge");
        const Loaded loaded = load_argument(file_, audience_.value());
        std::vector<CardSubject> subjects = sheet::subjects_of(loaded.campaign, Detail::working);
        if (member_)
            keep_those_with_member(subjects);
        if (subjects.empty())
            refuse("{} holds no chariot, and actions need one", in_quotes(file_));
        deliver(action_ ? one_action(subjects) : cards(subjects, loaded.lone_chariot));
        return exit_ok;
    }

private:
    [[nodiscard]] Detail detail() const { return explain_ ? Detail::working : Detail::figures; }

    [[nodiscard]] std::vector<std::size_t> members_of(const Chariot& chariot) const {
        std::vector<std::size_t> members;
        for (std::size_t index = 0; index < chariot.crew.size(); ++index)
            if (!member_ || equal_ignoring_case(trimmed(*member_), actions::crew_name(chariot, index)) ||
                equal_ignoring_case(trimmed(*member_), display_name(chariot.crew[index])))
                members.push_back(index);
        return members;
    }

    void keep_those_with_member(std::vector<CardSubject>& subjects) const {
        std::vector<std::string> names;
        for (const CardSubject& subject : subjects)
            for (const CrewMember& member : subject->chariot.crew)
                names.push_back(display_name(member));
        std::erase_if(subjects, [&](const CardSubject& subject) { return members_of(subject->chariot).empty(); });
        if (const std::string typed = member_.value_or(""); subjects.empty())
            refuse("no crew member is called {}{}", in_quotes(typed),
                   hint(typed, std::vector<std::string_view>(names.begin(), names.end())));
    }

    [[nodiscard]] actions::Situation situation_for(const Evaluated& subject) const {
        actions::Situation situation = switches_;
        situation.speed = speed_ ? parse_whole(*speed_, actions::speed_limits, "--speed")
                                 : subject.stats.team.gaits.back().speed.value;
        if (closing_)
            situation.close_at(parse_whole(*closing_, actions::speed_limits, "--closing"));
        if (range_)
            situation.range = parse_number(*range_, actions::range_limits, "--range");
        if (modifier_)
            situation.modifier = parse_whole(*modifier_, actions::modifier_limits, "--modifier");
        if (horse_wounds_)
            situation.horse_wounds = parse_whole(*horse_wounds_, limits::wounds, "--horse-wounds");
        if (trick_)
            situation.trick = parse_keyword<actions::TrickRule>(*trick_, "--trick");
        if (const int most = actions::greatest_speed(subject.stats.team); situation.speed > most)
            tell(fmt::format("note: {} can go no faster than {}", display_name(subject.chariot), most));
        return situation;
    }

    [[nodiscard]] std::string cards(const std::vector<CardSubject>& subjects, bool lone) const {
        std::string text;
        Json list = Json::array();
        for (const CardSubject& subject : subjects) {
            const sheet::CardOptions options{situation_for(*subject), speed_ || closing_,
                                             member_ ? members_of(subject->chariot) : std::vector<std::size_t>(),
                                             units_for(metric_)};
            if (json_)
                list.push_back(actions_json(subject, options, detail()));
            else
                append(text, sheet_text(sheet::action_card(subject, options), detail()), "\n\n");
        }
        if (!json_)
            return text;
        return json_text(lone ? list.front() : Json{{"chariots", std::move(list)}});
    }

    // Empty when the member has no such weapon for the action.
    [[nodiscard]] std::optional<actions::Attempt> attempt_for(const actions::Actor& actor,
                                                              actions::Action action) const {
        if (!weapon_)
            return actor.best_attempt(action);
        const std::string_view typed = trimmed(*weapon_);
        for (const std::size_t position : actor.weapons_for(action)) {
            const AttackStats& weapon = actor.weapons()[position];
            for (const std::string& name : {weapon.id, weapon.item, weapon.weapon, actions::weapon_name(weapon)})
                if (equal_ignoring_case(typed, name))
                    return actions::Attempt{action, position};
        }
        return std::nullopt;
    }

    // Of those who can attempt it, the first whose job it is.
    [[nodiscard]] std::pair<actions::Actor, actions::Attempt> choose_actor(const CardSubject& subject,
                                                                           const actions::Situation& situation) const {
        const auto action = parse_keyword<actions::Action>(action_.value_or(""), "--action");
        std::vector<std::pair<actions::Actor, actions::Attempt>> able;
        std::string weapons;
        for (const std::size_t index : members_of(subject->chariot)) {
            const actions::Actor actor(subject, index);
            if (const auto attempt = attempt_for(actor, action))
                able.emplace_back(actor, *attempt);
            for (const std::size_t position : actor.weapons_for(action))
                append(weapons, actor.weapons()[position].id);
        }
        if (able.empty() && weapon_)
            refuse("no weapon {} serves for {}{}", in_quotes(*weapon_), keyword(action),
                   weapons.empty() ? "" : "; try " + weapons);
        if (able.empty())
            refuse("{} has no crew", display_name(subject->chariot));
        return *std::ranges::max_element(able, {}, [&](const auto& each) {
            return std::pair(plan_of(each.first, each.second, situation).obstacle.empty(),
                             each.first.stats().role == actions::usual_role(action));
        });
    }

    void play(actions::Walkthrough& walkthrough) const {
        if (dice_)
            for (const std::string_view sum : split(*dice_, ','))
                require(walkthrough.enter(sum));
        if (!seed_)
            return;
        Random random(static_cast<std::uint64_t>(parse_whole(*seed_, {0, std::numeric_limits<int>::max()}, "--seed")));
        while (walkthrough.pending() != nullptr)
            walkthrough.roll(random);
    }

    [[nodiscard]] std::string one_action(const std::vector<CardSubject>& subjects) const {
        if (subjects.size() > 1)
            refuse("--action needs one chariot, and there are {}; choose it with --member NAME", subjects.size());
        const actions::Situation situation = situation_for(*subjects.front());
        const auto [actor, attempt] = choose_actor(subjects.front(), situation);
        actions::Walkthrough walkthrough(actor, attempt, situation);
        play(walkthrough);
        const bool played = dice_ || seed_;
        if (json_) {
            Json json{{"member", actor.name()}, {"speed", situation.speed}, {"closing", situation.closing()}};
            json.update(plan_json(actor, attempt, situation, detail()));
            if (played)
                json.update(walkthrough_json(walkthrough));
            return json_text(json);
        }
        if (!played) {
            const sheet::Sheet sheet{display_name(actor.subject().chariot),
                                     walkthrough.heading(),
                                     {sheet::wide(sheet::plan_section(actor, attempt, situation))},
                                     units_for(metric_)};
            return sheet_text(sheet, detail());
        }
        std::string text = walkthrough.heading() + "\n";
        for (const actions::Event& event : walkthrough.events())
            text += "  " + event.text + "\n";
        if (const actions::Roll* pending = walkthrough.pending())
            text += "  Next: " + actions::prompt_text(*pending) + ".\n";
        return text;
    }

    std::string file_;
    AudienceOption audience_;
    actions::Situation switches_;
    std::optional<std::string> speed_, closing_, range_, modifier_, horse_wounds_, trick_;
    std::optional<std::string> member_, action_, weapon_, dice_, seed_;
    bool explain_ = false;
    bool json_ = false;
    bool metric_ = false;
};

const bool actions_registered = register_command<ActionsCommand>(
    {45,
     "actions",
     "Print the action card: every roll, worked out for this crew",
     {"chariot actions falcon.xml", "chariot actions falcon.xml --speed 12 --closing 23 --rough",
      "chariot actions falcon.xml --action jump-off --speed 9 --explain",
      "chariot actions falcon.xml --action trick --range 30 --aimed --dice 15,9",
      "chariot actions war.xml --member Ahmose --json"}});

} // namespace
} // namespace chariot::cli
