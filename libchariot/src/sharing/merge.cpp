#include <chariot/io/xml.hpp>
#include <chariot/market.hpp>

#include "core/digest.hpp"
#include "core/format.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "files/older_formats.hpp"
#include "model/access.hpp"
#include "model/limits.hpp"
#include "model/secrets.hpp"
#include "model/sides.hpp"
#include "sharing/merge_money.hpp"
#include "sharing/merge_shopping.hpp"
#include "sharing/merge_squadrons.hpp"
#include "sharing/merge_things.hpp"

#include <algorithm>
#include <ranges>

namespace chariot {
namespace {

Loaded as_sent(const Campaign& copy) {
    if (copy.sent.empty())
        refuse("that is not a players' copy, so its changes cannot be told; send the players one, and merge what they "
               "save");
    Result<Loaded> sent = read_xml(copy.sent);
    if (!sent)
        refuse("its <sent> has been damaged, so its changes cannot be told: {}", sent.error().message);
    return std::move(*sent);
}

// A copy that was sent before there were ids gets those of the GM's things.
void lend_ids(const Campaign& ours, Campaign& sent, Campaign& theirs) {
    std::unordered_map<Uid, Uid> new_ids = counterparts(sent, ours);
    Uids claimed;
    for (const auto& [older, own] : new_ids)
        claimed.insert(own);
    // What is new in it may have been merged before.
    const Uids were_sent = uids_in(sent);
    for (const auto& [older, own] : counterparts(theirs, ours, Likely::only_if_the_same))
        if (!were_sent.contains(older) && !claimed.contains(own))
            new_ids[older] = own;
    rename_ids(sent, new_ids);
    rename_ids(theirs, new_ids);
}

// The latest version of this very file that has been merged, if the campaign still has it.
const Returned* last_return_of(const Campaign& copy, const Campaign& campaign) {
    for (const std::string& version : copy.earlier | std::views::reverse)
        if (const auto found = std::ranges::find(campaign.returned, version, &Returned::digest);
            found != campaign.returned.end() && !found->text.empty())
            return &*found;
    return nullptr;
}

std::set<std::string> keys_settled_in(const Campaign& campaign) {
    std::set<std::string> keys;
    for (const Returned& each : campaign.returned)
        for (const std::string_view key : split(each.keys, ' '))
            keys.emplace(key);
    return keys;
}

// A file that was saved before one that has been merged has nothing new in it either.
bool has_been_merged(const Campaign& campaign, const std::string& digest) {
    return std::ranges::count(campaign.merged, digest) > 0 ||
           std::ranges::any_of(campaign.returned, [&](const Returned& each) { return each.earlier.contains(digest); });
}

void bar_other_sides(sharing::Merge& merge) {
    // What was sent is judged by the marks that were sent with it.
    const Sides sides(Campaign{.sent = "a copy", .sides = merge.base.sides});
    const auto bar_unless_theirs = [&](const auto& thing) {
        if (!sides.is_party(thing))
            merge.bar(thing, "is not the party’s");
    };
    std::ranges::for_each(merge.base.chariots, bar_unless_theirs);
    std::ranges::for_each(merge.base.roster.characters, bar_unless_theirs);
    std::ranges::for_each(merge.base.roster.animals, bar_unless_theirs);
}

// A side that the players have named is theirs.
void mark_their_sides(Campaign& ours, const Campaign& before) {
    const std::vector<std::string> old = sides_of(before);
    for (const std::string& side : sides_of(ours))
        if (!side.empty() && std::ranges::none_of(old, [&](const std::string& each) {
                return equal_ignoring_case(trimmed(each), trimmed(side));
            }))
            mark_side(ours, {side, true});
}

// What their copy came with, they have read.
void pass_on_news(Campaign& ours, const Campaign& base, const std::vector<std::string>& news) {
    const std::set<std::string_view> read(base.news.begin(), base.news.end());
    std::erase_if(ours.news, [&](const std::string& line) { return read.contains(line); });
    std::set<std::string> waiting(ours.news.begin(), ours.news.end());
    for (const std::string& line : news)
        if (std::string text(trimmed(storable(line))); waiting.insert(text).second)
            ours.news.push_back(std::move(text));
}

void remember(Campaign& ours, Campaign theirs, const std::string& digest, const sharing::Review& review) {
    Returned record{digest, {}, review.keys};
    if (review.is_finished) {
        ours.merged.push_back(digest);
        for (const std::string& version : std::exchange(theirs.earlier, {}))
            append(record.earlier, version, " ");
        for (Returned& each : ours.returned)
            if (record.earlier.contains(each.digest))
                each.text = each.earlier = "";
        theirs.sent.clear();
        record.text = trimmed(to_xml(theirs));
    }
    ours.returned.push_back(std::move(record));
    for (std::size_t copies = 0, bytes = 0; Returned & each : ours.returned | std::views::reverse)
        if (bytes += each.text.size();
            !each.text.empty() && (++copies > limits::returned_copies || bytes > limits::log_bytes))
            each.text.clear();
}

} // namespace

Result<std::vector<std::string>> merge_players_copy(Campaign& campaign, const Campaign& copy, std::optional<int> seed,
                                                    const MergeJudge& judge) {
    return attempt([&] {
        Loaded sent = as_sent(copy);
        if (!campaign.sent.empty())
            refuse("a players' copy is merged into the GM's own file, and this is another players' copy");
        if (copy.edition != campaign.edition || sent.campaign.edition != campaign.edition)
            refuse("one of the two files has been converted since it was sent; convert it back first");
        const std::string digest = digest_of({to_xml(copy)});
        if (has_been_merged(campaign, digest))
            return std::vector<std::string>();
        const Returned* const last = last_return_of(copy, campaign);
        const std::string sending = digest_of({copy.sent});
        sharing::Review review(judge, sending, last != nullptr ? last->digest : sending, keys_settled_in(campaign));
        sharing::Merge merge{campaign, std::move(sent.campaign), copy, review};
        withhold_secrets(merge.theirs, Audience::all_sides);
        give_ids(merge.ours);
        give_ids(merge.theirs);
        const Campaign before = merge.ours;
        if (sent.format < 3)
            lend_ids(merge.ours, merge.base, merge.theirs);
        const Uids known = uids_in(merge.ours);
        if (merge.base.name != merge.ours.name &&
            std::ranges::none_of(uids_in(merge.base), [&](const Uid& uid) { return known.contains(uid); }))
            refuse("that is a copy of {}, and has nothing in common with this campaign",
                   in_quotes(display_name(merge.base)));
        if (last != nullptr)
            merge.base = require(read_xml(last->text)).campaign;

        bar_other_sides(merge);
        merge_money(merge);
        // The next version of their file is compared with this one as they saved it.
        Campaign returned = merge.theirs;
        follow_splits(merge);
        merge_things(merge);
        merge_shopping(merge, seed);
        if (merge.ours.purse != before.purse)
            review.tell_all(fmt::format("The purse goes from {} to {}.", show(before.purse), show(merge.ours.purse)));
        if (merge.ours == before && review.news.empty())
            return review.told;
        mark_their_sides(merge.ours, before);
        pass_on_news(merge.ours, merge.base, review.news);
        remember(merge.ours, std::move(returned), digest, review);
        give_ids(merge.ours);
        // Two sets of changes that are each sound may not be so together.
        if (const Result<Loaded> reread = read_xml(to_xml(merge.ours)); !reread)
            refuse("their changes and yours do not go together: {}", reread.error().message);
        campaign = std::move(merge.ours);
        return review.told;
    });
}

} // namespace chariot
