#include "market/market_sheets.hpp"

#include "core/text.hpp"
#include "market/lot.hpp"
#include "market/market_sections.hpp"
#include "model/keywords.hpp"
#include "model/secrets.hpp"

namespace chariot::sheet {

Sheet market_sheet(const Market& market, const Rules& rules, Units units) {
    Sheet sheet{market::name_of(market), "All figures are as claimed", {}, units};
    if (!market.description.empty())
        sheet.bands.push_back(wide({"", {}, {Paragraph{"", market.description, true}}}));
    if (market.listings.empty())
        sheet.bands.push_back(wide({"", {}, {Paragraph{"Sold out", "There is nothing for sale."}}}));
    if (!holds_secrets(market)) {
        std::vector<Section> adverts;
        std::ranges::transform(market.listings, std::back_inserter(adverts),
                               [&](const Listing& each) { return advert_section(each, rules, units); });
        add_in_pairs(sheet, std::move(adverts));
        return sheet;
    }
    sheet.subtitle = "The GM’s sheet: not for the players";
    if (const auto& dealer = market.secrets)
        sheet.bands.push_back(wide(
            {"",
             {},
             {Paragraph{market.dealer.empty() ? "The dealer" : market.dealer,
                        fmt::format("{}. Merchant {}, Fast-Talk {}. Seed {}.", capitalised(keyword(dealer->honesty)),
                                    market::merchant_of(*dealer), market::fast_talk_of(*dealer), dealer->seed)}}}));
    for (const Listing& listing : market.listings)
        sheet.bands.push_back({{{advert_section(listing, rules, units)}, {truth_section(listing, rules, units)}}});
    return sheet;
}

Sheet bill_of_sale(const market::Sale& sale, const Rules& rules, Units units) {
    const std::string name = market::name_of(sale.wares, rules);
    const std::string seller = sale.dealer.empty() ? "The dealer" : sale.dealer;
    const std::string buyer = sale.buyer.empty() ? "the bearer" : sale.buyer;
    Grid money{{{}, {"", Align::right}}, {{{"Asked", show(sale.asking)}}}};
    if (sale.price != sale.asking)
        money.rows.push_back({{"Taken off, under protest", show(sale.asking - sale.price)}});
    money.rows.push_back({{"Paid in full", show(sale.price)}, true});
    Section faults = fault_section(sale.wares, rules, units);
    faults.title = "Known to both parties";
    faults.aside = {};
    if (faults.blocks.empty())
        faults.blocks.emplace_back(Paragraph{"", "No fault was admitted or found."});
    const Section terms{
        "Terms",
        {},
        {Paragraph{"",
                   "Sold as seen, and as not seen. Anything said in the yard was poetry. The seller answers for no "
                   "wheel, hoof or prior owner once past the gate, and may the gods flatten the barley of whoever "
                   "says otherwise.",
                   true}}};
    const Grid seals{{{"Seller’s seal"}, {"Buyer’s seal"}, {"Witness"}}, {{{" \n \n ", "", ""}}}, true};
    return {"Bill of sale",
            sale.market,
            {wide({"",
                   {},
                   {Paragraph{"Be it known", fmt::format("{} has this day sold {} to {}, for {}.", seller, name, buyer,
                                                         show(sale.price))}}}),
             {{{{name, {}, wares_blocks(sale.wares, rules, units)}},
               {{"Price", {}, {std::move(money)}}, std::move(faults), terms}}},
             wide({"", {}, {seals}})},
            units};
}

Sheet appraisal_sheet(const Wares& wares, std::optional<Money> asking, const Rules& rules, Units units) {
    Sheet sheet{market::name_of(wares, rules),
                std::visit([](const auto& each) { return condition_text(each.condition); }, wares),
                {wide(appraisal_section(wares, asking, rules))}};
    if (Section faults = fault_section(wares, rules, units); !faults.blocks.empty())
        sheet.bands.push_back(wide(std::move(faults)));
    return sheet;
}

} // namespace chariot::sheet
