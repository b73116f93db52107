#include "files/market_xml.hpp"

#include "files/design_reader.hpp"
#include "files/design_writer.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"

namespace chariot {
namespace {

Wares read_wares(const XmlElement& element, const Rules& rules) {
    const auto chariot = element.child("chariot");
    const auto animal = element.child("animal");
    if (chariot && !animal)
        return read_chariot(*chariot, rules);
    if (!animal || chariot)
        element.refuse(fmt::format("a {} sells one <chariot> or one <animal>", element.name()));
    return read_animal(*animal, rules);
}

void write_wares(XmlOut out, const Wares& wares, const std::function<void(XmlOut, const Chariot&)>& after = {}) {
    if (const auto* chariot = std::get_if<Chariot>(&wares)) {
        const XmlOut element = out.add("chariot");
        write_chariot(element, *chariot);
        if (after)
            after(element, *chariot);
    } else {
        write_animal(out.add("animal"), std::get<Animal>(wares));
    }
}

Listing read_listing(const XmlElement& element, const Rules& rules, int next_number) {
    element.allow({"number", "asking", "offer", "firm", "shortlisted", "estimate", "bid"},
                  {"chariot", "animal", "history", "pitch", "tried", "asked", "secrets"});
    element.need("asking");
    Listing listing{element.whole("number", limits::listing_number).value_or(next_number), read_wares(element, rules)};
    listing.shortlisted = element.flag("shortlisted").value_or(false);
    listing.estimate = element.exact<Money>("estimate", limits::amount);
    listing.bid = element.exact<Money>("bid", limits::amount);
    listing.asking = element.exact<Money>("asking", limits::amount).value_or(Money());
    listing.offer = element.exact<Money>("offer", limits::amount);
    listing.firm = element.flag("firm").value_or(false);
    listing.history = child_text(element, "history");
    listing.pitch = child_text(element, "pitch");
    element.each([&](const XmlElement& child) {
        if (!child.is("tried") && !child.is("asked"))
            return;
        child.allow({"step", "by"});
        child.need("step");
        (child.is("tried") ? listing.tried : listing.asked)
            .push_back({child.choice<DealStep>("step").value_or(DealStep::haggle), child.text("by")});
    });
    if (const auto secrets = element.child("secrets")) {
        secrets->allow({"lowest", "locked"}, {"note"});
        listing.secrets = {secrets->exact<Money>("lowest", limits::amount), secrets->flag("locked").value_or(false),
                           child_text(*secrets, "note")};
    }
    return listing;
}

MarketSecrets read_market_secrets(const XmlElement& element) {
    element.allow(
        {"honesty", "merchant", "fast-talk", "seed", "drawn", "stock", "tl", "culture", "least-price", "most-price"});
    const MarketSecrets usual;
    return {element.choice<Honesty>("honesty").value_or(usual.honesty),
            element.whole("merchant", limits::skill_level),
            element.whole("fast-talk", limits::skill_level),
            element.whole("seed", limits::seed).value_or(usual.seed),
            element.whole("drawn", limits::seed).value_or(0),
            element.choice<Stock>("stock").value_or(usual.stock),
            element.whole("tl", limits::tl).value_or(usual.tl),
            element.choice<Style>("culture"),
            element.exact<Money>("least-price", limits::amount),
            element.exact<Money>("most-price", limits::amount)};
}

void write_market_secrets(XmlOut out, const MarketSecrets& secrets) {
    out.set("honesty", keyword(secrets.honesty)).set("merchant", secrets.merchant).set("fast-talk", secrets.fast_talk);
    out.set("seed", secrets.seed)
        .set("drawn", secrets.drawn)
        .set("stock", keyword(secrets.stock))
        .set("tl", secrets.tl);
    if (secrets.culture)
        out.set("culture", keyword(*secrets.culture));
    out.set("least-price", secrets.least_price).set("most-price", secrets.most_price);
}

void write_listing(XmlOut out, const Listing& listing, const std::function<void(XmlOut, const Chariot&)>& after) {
    out.set("number", listing.number).set("asking", listing.asking).set("offer", listing.offer);
    if (listing.firm)
        out.set("firm", "true");
    if (listing.shortlisted)
        out.set("shortlisted", "true");
    out.set("estimate", listing.estimate).set("bid", listing.bid);
    write_wares(out, listing.wares, after);
    out.add_text("history", listing.history);
    out.add_text("pitch", listing.pitch);
    for (const Tried& tried : listing.tried)
        out.add("tried").set("step", keyword(tried.step)).set_unless("by", tried.by);
    for (const Tried& asked : listing.asked)
        out.add("asked").set("step", keyword(asked.step)).set_unless("by", asked.by);
    if (listing.secrets != ListingSecrets()) {
        XmlOut secrets = out.add("secrets").set("lowest", listing.secrets.lowest);
        if (listing.secrets.locked)
            secrets.set("locked", "true");
        secrets.add_text("note", listing.secrets.note);
    }
}

} // namespace

Market read_market(const XmlElement& element, const Rules& rules) {
    element.allow({"name", "dealer"}, {"description", "secrets", "listing"});
    Market market{element.text("name"), element.text("dealer"), read_description(element)};
    if (const auto secrets = element.child("secrets"))
        market.secrets = read_market_secrets(*secrets);
    int highest = 0;
    element.each([&](const XmlElement& child) {
        if (!child.is("listing"))
            return;
        highest = std::max(highest, market.listings.emplace_back(read_listing(child, rules, highest + 1)).number);
        child.check([&] { validate_listing_number(market, market.listings.size() - 1); });
    });
    return market;
}

void write_market(XmlOut out, const Market& market, const std::function<void(XmlOut, const Chariot&)>& after_chariot) {
    out.set_unless("name", market.name).set_unless("dealer", market.dealer);
    out.add_text("description", market.description);
    if (market.secrets)
        write_market_secrets(out.add("secrets"), *market.secrets);
    for (const Listing& listing : market.listings)
        write_listing(out.add("listing"), listing, after_chariot);
}

std::vector<LedgerEntry> read_ledger(const XmlElement& element, const Rules& rules) {
    element.allow({}, {"entry"});
    std::vector<LedgerEntry> ledger;
    element.each([&](const XmlElement& line) {
        line.allow({"kind", "what", "amount"}, {"bill"});
        line.need("amount");
        ledger.push_back({line.choice<Dealing>("kind").value_or(Dealing::other), line.text("what"),
                          line.exact<Money>("amount", limits::payment).value_or(Money())});
        if (const auto bill = line.child("bill")) {
            bill->allow({"asking", "market", "seller", "buyer"}, {"chariot", "animal"});
            ledger.back().bill = {read_wares(*bill, rules),
                                  bill->exact<Money>("asking", limits::amount).value_or(Money()), bill->text("market"),
                                  bill->text("seller"), bill->text("buyer")};
        }
    });
    return ledger;
}

void write_ledger(XmlOut out, const std::vector<LedgerEntry>& ledger) {
    for (const auto& [kind, what, amount, bill] : ledger) {
        XmlOut line = out.add("entry").set("kind", keyword(kind)).set_unless("what", what).set("amount", amount);
        if (bill)
            write_wares(line.add("bill")
                            .set_unless("asking", bill->asking)
                            .set_unless("market", bill->market)
                            .set_unless("seller", bill->seller)
                            .set_unless("buyer", bill->buyer),
                        bill->wares);
    }
}

} // namespace chariot
