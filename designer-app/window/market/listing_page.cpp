#include "window/market/listing_page.hpp"

#include "core/refusal.hpp"
#include "market/lot.hpp"
#include "market/market_sections.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "window/market/condition_editor.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/page.hpp"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace chariot::window {

ListingPage::ListingPage(Form& form, const Lens<Market>& market, const Lens<Listing>& listing) {
    setAccessibleName(tr("Listing"));
    auto* const advert = new FigureView(tr("Advert"));
    auto* const truth = new FigureView(tr("The truth"));
    addTab(scrolling(down({advert})), tr("Advert"));
    addTab(scrolling(down({truth})), tr("The truth"));
    addTab(listing_fields(form, listing), tr("Edit"));
    addTab(scrolling(down({new ConditionEditor(form, listing[&Listing::wares])})), tr("Faults"));
    addTab(dealer_fields(form, market), tr("Dealer"));
    form.on_refresh([=, this, &document = form.document()] {
        const Listing* shown = listing.get();
        const bool gm = market.get() != nullptr && market.get()->secrets;
        if (!gm)
            setCurrentIndex(0);
        for (int tab = 1; tab < count(); ++tab)
            if (const bool wanted = gm && (shown != nullptr || tab == count() - 1); wanted != isTabVisible(tab))
                setTabVisible(tab, wanted);
        const Rules& rules = document.snapshot().rules();
        const Units units = document.units();
        if (shown == nullptr) {
            advert->set_sections({{tr("Sold out").toStdString(), {}, {}}}, units);
            return;
        }
        advert->set_sections(
            {sheet::advert_section(*shown, rules, units),
             gm ? sheet::appraisal_section(shown->wares, shown->price(), rules) : sheet::buyers_section(*shown, rules)},
            units);
        truth->set_sections({gm ? sheet::truth_section(*shown, rules, units) : sheet::Section()}, units);
        tabBar()->setVisible(gm);
    });
}

QWidget* ListingPage::listing_fields(Form& form, const Lens<Listing>& listing) {
    const auto name = listing[&Listing::wares].then(
        [](auto& wares) { return std::visit([](auto& each) { return &each.name; }, wares); });
    const Binding<Number> lowest = listing.bind(
        [&document = form.document()](const Listing& each) {
            return to_number(
                attempt([&] { return market::lowest_price(each, document.snapshot().rules()); }).value_or(each.asking));
        },
        [](Listing& each, Number price) { each.secrets.lowest = price.as<Money>(); });
    const auto tall = [&form](const QString& label, const Binding<std::string>& text) {
        QPlainTextEdit* const field = form.paragraph(label, text);
        field->setFixedHeight(field->fontMetrics().lineSpacing() * 7);
        return field;
    };
    // A new price starts the haggling again.
    const Binding<Number> asking =
        listing.bind([](const Listing& each) { return to_number(each.asking); },
                     [](Listing& each, Number price) {
                         each.asking = price.as<Money>();
                         each.offer.reset();
                         each.firm = false;
                         std::erase_if(each.tried, [](const Tried& tried) { return tried.step == DealStep::haggle; });
                     });
    return scrolling(down({labelled_rows(
        {form.text(tr("Name"), name), across({form.amount(tr("Asking"), asking, limits::amount, Unit::dollars)}),
         across({form.amount(tr("Will take"), lowest, limits::amount, Unit::dollars)}),
         tall(tr("History"), listing[&Listing::history]), tall(tr("Pitch"), listing[&Listing::pitch]),
         tall(tr("GM’s note"), listing[&Listing::secrets][&ListingSecrets::note])})}));
}

QWidget* ListingPage::dealer_fields(Form& form, const Lens<Market>& market) {
    const auto secrets = market.then([](auto& whole) { return whole.secrets ? &*whole.secrets : nullptr; });
    const Binding<int> merchant =
        secrets.bind(market::merchant_of, [](MarketSecrets& dealer, int level) { dealer.merchant = level; });
    const Binding<int> fast_talk =
        secrets.bind(market::fast_talk_of, [](MarketSecrets& dealer, int level) { dealer.fast_talk = level; });
    QLabel* const hint = quiet_label(tr("Honesty and stock apply to listings that are drawn from now on."));
    hint->setWordWrap(true);
    return scrolling(down(
        {labelled_rows({form.text(tr("Sign"), market[&Market::name]), form.text(tr("Dealer"), market[&Market::dealer]),
                        form.text(tr("Motto"), market[&Market::description]),
                        across({form.whole(tr("Merchant"), merchant, limits::skill_level)}),
                        across({form.whole(tr("Fast-Talk"), fast_talk, limits::skill_level)}),
                        across({form.keyword_choice(tr("Honesty"), secrets[&MarketSecrets::honesty])}),
                        across({form.keyword_choice(tr("Stock"), secrets[&MarketSecrets::stock])})}),
         hint}));
}

} // namespace chariot::window
