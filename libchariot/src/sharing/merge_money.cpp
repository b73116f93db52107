#include "sharing/merge_money.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "market/ledger.hpp"
#include "market/trade.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "model/sides.hpp"
#include "stats/individuals.hpp"
#include "stats/totals.hpp"

namespace chariot::sharing {
namespace {

constexpr std::string_view typed_in = "Typed into the players’ purse";

std::vector<LedgerEntry> entries_since(const Campaign& campaign, const Campaign& base) {
    Uids known;
    for (const LedgerEntry& entry : base.ledger)
        known.insert(entry.uid);
    std::vector<LedgerEntry> entries;
    std::ranges::copy_if(campaign.ledger, std::back_inserter(entries),
                         [&](const LedgerEntry& entry) { return !known.contains(entry.uid); });
    return entries;
}

const std::string& wares_name(const Wares& wares) {
    return std::visit([](const auto& each) -> const std::string& { return each.name; }, wares);
}

bool is_work(const LedgerEntry& entry) {
    return entry.kind == Dealing::repair || entry.kind == Dealing::refit;
}

const Uid& worked_on(const LedgerEntry& entry) {
    return entry.bill ? uid_of(entry.bill->wares) : entry.about;
}

// Two lines that give the same pay for the same thing, which is done only once. It is empty for any other line.
std::string deed_of(const LedgerEntry& entry) {
    using enum Dealing;
    if (entry.kind == wages)
        return "wages " + entry.what;
    if (entry.kind == sale && entry.bill)
        return "sale " + uid_of(entry.bill->wares).text;
    const Uid& about = worked_on(entry);
    if (about.empty() || !is_work(entry))
        return {};
    return fmt::format("{} {} {}", about.text, entry.amount.ticks(),
                       entry.kind == repair ? entry.what.substr(0, entry.what.find(" (")) : "");
}

struct Stall {
    std::size_t market = 0;
    std::size_t listing = 0;
};

std::optional<Stall> stall_where(const Campaign& campaign, const auto& matches) {
    for (std::size_t market = 0; market < campaign.markets.size(); ++market) {
        const std::vector<Listing>& listings = campaign.markets[market].listings;
        if (const auto found = std::ranges::find_if(listings, matches); found != listings.end())
            return Stall{market, static_cast<std::size_t>(found - listings.begin())};
    }
    return std::nullopt;
}

// One of a squadron's chariots after the first.
struct Copy {
    Uid squadron;
    int number = 0;
};

class Accounts {
public:
    explicit Accounts(Merge& merge)
        : merge_(merge), review_(merge.review), own_entries_(entries_since(merge.ours, merge.base)),
          entries_(entries_since(merge.theirs, merge.base)) {
        for (const LedgerEntry& entry : own_entries_) {
            entered_.insert(entry.uid);
            deeds_.insert(deed_of(entry));
        }
        deeds_.erase("");
        for (const Market& market : merge.theirs.markets)
            for (const Listing& listing : market.listings)
                unsold_.insert(uid_of(listing.wares));
        const Uids taken = uids_in(merge.base);
        for (const Chariot& chariot : merge.base.chariots)
            for (const int number : copy_numbers(chariot.uid, chariot.quantity, taken))
                if (number > 0)
                    copies_[copy_uid(chariot.uid, number)] = {chariot.uid, number};
        refresh_party();
    }

    void run() {
        for (const Chariot& chariot : merge_.theirs.chariots)
            if (copies_.contains(chariot.uid))
                split_off(chariot);
        const Money by_hand = typed_by_hand();
        if (by_hand > Money())
            enter_typed(by_hand);
        for (LedgerEntry& entry : entries_) {
            if (entry.bill && entry.kind == Dealing::purchase)
                purchase(entry, *entry.bill);
            else if (entry.bill && entry.kind == Dealing::sale)
                sale(entry, *entry.bill);
            else
                pay(entry, line_for(entry));
        }
        if (by_hand < Money())
            enter_typed(by_hand);
    }

private:
    void refresh_party() {
        party_.clear();
        for (const auto& [uid, place] : whereabouts_in(merge_.ours))
            party_.insert(uid);
    }

    [[nodiscard]] static std::string line_for(const LedgerEntry& entry) {
        return fmt::format("Ledger, {}: {}, {} {}.", keyword(entry.kind), entry.what,
                           show(std::max(entry.amount, -entry.amount)), entry.amount > Money() ? "in" : "out");
    }

    [[nodiscard]] bool is_old(const LedgerEntry& entry) const {
        return entered_.contains(entry.uid) || review_.has_met(review_.key_for(entry));
    }

    // Returns whether the money has moved.
    bool pay(const LedgerEntry& entry, const std::string& text) {
        const std::string key = review_.key_for(entry);
        if (is_old(entry))
            return false;
        if (deeds_.contains(deed_of(entry))) {
            review_.remark(key, fmt::format("{} ({}) was settled already, so no money moves a second time.", entry.what,
                                            keyword(entry.kind)));
        } else if (const auto barred = merge_.barred.find(worked_on(entry));
                   is_work(entry) && barred != merge_.barred.end() && !barred->second.empty()) {
            review_.remark(key, fmt::format("{} is not paid for, since it {}.", entry.what, barred->second));
        } else if (const Money lack = -entry.amount - merge_.ours.purse; lack > Money()) {
            review_.put_off(fmt::format("{} is not paid for: the purse is {} short.", entry.what, show(lack)));
        } else if (review_.takes({Proposal::Kind::change, text, {}, key},
                                 fmt::format("this line of the ledger: {} ({})", entry.what, keyword(entry.kind)))) {
            market::enter(merge_.ours, entry);
            review_.tell_players(text);
            return true;
        }
        return false;
    }

    // A file that does not say what it was before may have been merged with some of this in it already.
    [[nodiscard]] Money typed_by_hand() const {
        Money amount = merge_.theirs.purse - merge_.base.purse;
        for (const LedgerEntry& entry : entries_)
            amount -= entry.amount;
        if (amount != Money() && merge_.theirs.earlier.empty())
            for (const LedgerEntry& entry : own_entries_)
                amount -= entry.what == typed_in ? entry.amount : Money();
        return amount;
    }

    void enter_typed(Money amount) {
        LedgerEntry entry{Dealing::other, std::string(typed_in), amount};
        std::string history;
        for (const std::string& version : merge_.theirs.earlier)
            history += version;
        entry.uid = {review_.key_for({"by hand", show(amount), history})};
        pay(entry, line_for(entry));
    }

    void purchase(LedgerEntry& entry, Bill& bill) {
        const auto is_gone = [&](const Listing& each) { return !unsold_.contains(uid_of(each.wares)); };
        std::optional<Stall> stall = stall_where(merge_.base, [&](const Listing& each) {
            return is_gone(each) && uid_of(each.wares) == uid_of(bill.wares);
        });
        // A bill that was written before there were ids has only a name and a price.
        if (!stall)
            stall = stall_where(merge_.base, [&](const Listing& each) {
                return is_gone(each) && wares_name(each.wares) == wares_name(bill.wares) && each.asking == bill.asking;
            });
        if (!stall) {
            pay(entry, line_for(entry));
            return;
        }
        const Wares wares = merge_.base.markets[stall->market].listings[stall->listing].wares;
        bill.wares = market::as_billed(wares);
        const Picks arrived = market::take_delivery(merge_.base, stall->market, stall->listing);
        const auto own =
            stall_where(merge_.ours, [&](const Listing& each) { return uid_of(each.wares) == uid_of(wares); });
        const std::string buyer = bill.buyer.empty() ? "The buyer" : bill.buyer;
        if (!own && !is_old(entry))
            review_.remark(
                review_.key_for(entry),
                fmt::format("{} {}. {} came too late, and pays nothing.", entry.what,
                            party_.contains(uid_of(wares)) ? "had been bought already" : "is no longer for sale",
                            buyer));
        if (own && pay(entry, fmt::format("{} is bought for {}.", entry.what, show(-entry.amount)))) {
            market::take_delivery(merge_.ours, own->market, own->listing);
            refresh_party();
        }
        const Picks secret = things_known(merge_.ours, false);
        const bool is_theirs =
            party_.contains(uid_of(wares)) && std::ranges::none_of(secret.chariots, [&](std::size_t index) {
                return merge_.ours.chariots[index].uid == uid_of(wares);
            });
        // It may be one that they had sold before.
        if (is_theirs)
            return each_being(wares, [&](const auto& being) { merge_.barred.erase(being.uid); });
        for (const std::size_t index : arrived.chariots)
            merge_.bar(merge_.base.chariots[index], "was not bought");
        for (const std::size_t index : arrived.animals)
            merge_.bar(merge_.base.roster.animals[index], "was not bought");
    }

    void sale(LedgerEntry& entry, Bill& bill) {
        link(bill.wares);
        const Uid uid = uid_of(bill.wares);
        const bool of_squadron = copies_.contains(uid);
        if (of_squadron)
            peel(merge_.base, copies_.at(uid));
        const Chariot* const was = chariot_in(merge_.base, uid);
        const bool was_sent = was != nullptr || std::ranges::count(merge_.base.roster.animals, uid, &Animal::uid) > 0;
        const bool is_there = party_.contains(uid) || (of_squadron && can_peel(merge_.ours, copies_.at(uid)));
        if (was_sent && (!is_there || merge_.barred.contains(uid))) {
            if (!is_old(entry))
                review_.remark(
                    review_.key_for(entry),
                    fmt::format("{} was no longer the party’s to sell, so nothing is received.", entry.what));
        } else if (pay(entry, fmt::format("{} is sold for {}.", entry.what, show(entry.amount)))) {
            if (of_squadron)
                peel(merge_.ours, copies_.at(uid));
            merge_.sold.insert(uid);
            return;
        }
        // The people who stayed behind are still theirs to change.
        if (was != nullptr)
            each_being(*was, [&]<class Being>(const Being& being) {
                if constexpr (!std::is_same_v<Being, Character>)
                    merge_.barred.emplace(being.uid, "");
            });
        merge_.barred.emplace(uid, "");
    }

    // A bill that was written before there were ids is for whatever of that name they no longer have.
    void link(Wares& wares) {
        if (!uid_of(wares).empty() && (party_.contains(uid_of(wares)) || copies_.contains(uid_of(wares))))
            return;
        const Uids kept = uids_in(merge_.theirs);
        if (auto* const sold = std::get_if<Chariot>(&wares);
            sold != nullptr && chariot_in(merge_.base, sold->uid) == nullptr)
            for (const Chariot& was : merge_.base.chariots)
                if (was.name == sold->name && !kept.contains(was.uid) && !merge_.sold.contains(was.uid))
                    sold->uid = was.uid;
    }

    void split_off(const Chariot& now) {
        const Copy& copy = copies_.at(now.uid);
        const std::string name = display_name(*chariot_in(merge_.base, copy.squadron));
        peel(merge_.base, copy);
        if (party_.contains(now.uid))
            return;
        if (!merge_.barred.contains(copy.squadron) && can_peel(merge_.ours, copy) &&
            review_.takes({Proposal::Kind::change,
                           fmt::format("{} is split off from the squadron {}.", display_name(now), name),
                           {},
                           review_.key_for({"split", now.uid.text})},
                          "the splitting of " + name))
            peel(merge_.ours, copy);
        else
            merge_.bar(now, "");
    }

    [[nodiscard]] static Chariot* chariot_in(Campaign& campaign, const Uid& uid) {
        const auto found = std::ranges::find(campaign.chariots, uid, &Chariot::uid);
        return found == campaign.chariots.end() ? nullptr : &*found;
    }

    [[nodiscard]] static bool can_peel(Campaign& campaign, const Copy& copy) {
        const Chariot* const squadron = chariot_in(campaign, copy.squadron);
        return squadron != nullptr && squadron->quantity > 1 &&
               chariot_in(campaign, copy_uid(copy.squadron, copy.number)) == nullptr;
    }

    // It has whatever the squadron has in that campaign, hidden faults and all.
    static void peel(Campaign& campaign, const Copy& copy) {
        if (!can_peel(campaign, copy))
            return;
        Chariot& squadron = *chariot_in(campaign, copy.squadron);
        const int left = --squadron.quantity;
        campaign.chariots.push_back(one_of(squadron, copy.number));
        follow_leaver(campaign.encounters, copy.squadron, left, campaign.chariots.back());
    }

    Merge& merge_;
    Review& review_;
    /// Those of each ledger since the base.
    std::vector<LedgerEntry> own_entries_;
    std::vector<LedgerEntry> entries_;
    Uids entered_;
    std::set<std::string> deeds_;
    /// What is still for sale in their copy.
    Uids unsold_;
    /// What the GM's campaign has outside its markets.
    Uids party_;
    std::unordered_map<Uid, Copy> copies_;
};

} // namespace

void merge_money(Merge& merge) {
    const auto held = whereabouts_in(merge.ours);
    for (const LedgerEntry& entry : merge.ours.ledger)
        if (entry.bill && entry.kind == Dealing::sale)
            each_being(entry.bill->wares, [&](const auto& being) {
                if (!being.uid.empty() && !held.contains(being.uid))
                    merge.barred.emplace(being.uid, "has been sold");
            });
    Accounts(merge).run();
}

} // namespace chariot::sharing
