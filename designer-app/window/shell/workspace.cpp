#include "window/shell/workspace.hpp"

#include "window/actions/actions_view.hpp"
#include "window/campaign/campaign_actions.hpp"
#include "window/campaign/campaign_view.hpp"
#include "window/campaign/compare_view.hpp"
#include "window/crew/character_editor.hpp"
#include "window/crew/crew_view.hpp"
#include "window/market/condition_view.hpp"
#include "window/market/market_view.hpp"
#include "window/rules/rules_view.hpp"
#include "window/sheet/sheet_view.hpp"
#include "window/team/animal_fields.hpp"
#include "window/team/team_view.hpp"
#include "window/vehicle/drawing_view.hpp"
#include "window/vehicle/vehicle_view.hpp"
#include "window/widgets/page.hpp"

#include <QTabBar>

namespace chariot::window {

Workspace::Workspace(Document& document, const CampaignActions& actions, Output& output, QWidget* parent)
    : QTabWidget(parent), document_(document), vehicle_(new VehicleView(document)), team_(new TeamView(document)),
      crew_(new CrewView(document)), character_(new CharacterEditor(document)),
      sheet_(new SheetView(document, output)) {
    tabBar()->setAccessibleName(tr("Views"));
    const auto when = [&document](FocusKind kind) {
        return [&document, kind] { return document.focus().kind == kind; };
    };
    add(new CampaignView(document, actions), tr("Campaign"), when(FocusKind::campaign));
    add(character_, tr("Character"), when(FocusKind::character));
    add(new SpareAnimalView(document), tr("Animals"), when(FocusKind::animal));
    add(vehicle_, tr("Vehicle"), when(FocusKind::chariot));
    add(team_, tr("Team"), when(FocusKind::chariot));
    add(crew_, tr("Crew"), when(FocusKind::chariot));
    add(new ActionsView(document), tr("Actions"), when(FocusKind::chariot));
    add(sheet_, tr("Sheet"), [] { return true; });
    add(new CompareView(document, output), tr("Compare"),
        [&document] { return document.snapshot().chariots().size() > 1; });
    add(new ConditionView(document, output), tr("Condition"), [&document] {
        return document.focus().kind == FocusKind::chariot || document.focus().kind == FocusKind::animal;
    });
    auto* const market = new MarketView(document, output);
    connect(market, &MarketView::bought, this, [this] { turn_to(0); });
    add(market, tr("Market"), [] { return true; });
    add(new RulesView(document), tr("House rules"), [] { return true; });
    show_tabs();

    connect(&document, &Document::changed, this, &Workspace::show_tabs);
    connect(&actions, &CampaignActions::blank_added, this, [this] {
        turn_to(0);
        if (currentWidget() == character_)
            character_->field_for(std::nullopt)->setFocus();
    });
    connect(&document, &Document::revisited, this, &Workspace::reveal);
    for (const DrawingView* drawing : {vehicle_->drawing(), team_->drawing()})
        connect(drawing, &DrawingView::part_clicked, this, [this](Part part) { go_to(part); });
}

void Workspace::add(QWidget* view, const QString& title, std::function<bool()> wanted) {
    view->setAutoFillBackground(true);
    addTab(view, title);
    wanted_.push_back(std::move(wanted));
}

void Workspace::show_tabs() {
    const auto wanted = [this](int tab) { return wanted_[static_cast<std::size_t>(tab)](); };
    for (int tab = 0; tab < count(); ++tab)
        if (wanted(tab) && !isTabVisible(tab))
            setTabVisible(tab, true);
    // Left to itself, hiding the current tab would turn to its neighbour.
    for (int tab = 0; !wanted(currentIndex()); ++tab)
        if (wanted(tab))
            setCurrentIndex(tab);
    for (int tab = 0; tab < count(); ++tab)
        if (!wanted(tab) && isTabVisible(tab))
            setTabVisible(tab, false);
}

void Workspace::turn_to(int position) {
    for (int tab = 0; tab < count(); ++tab)
        if (isTabVisible(tab) && position-- == 0)
            setCurrentIndex(tab);
}

void Workspace::turn_to_market() {
    setCurrentWidget(findChild<MarketView*>());
}

void Workspace::refresh_sheet() {
    sheet_->refresh();
}

void Workspace::go_to(Part part, std::optional<FindingCode> reason) {
    QWidget* field = nullptr;
    if (document_.focus().kind == FocusKind::character) {
        setCurrentWidget(character_);
        field = character_->field_for(reason);
    } else if (part.kind == PartKind::crew) {
        setCurrentWidget(crew_);
        field = crew_->turn_to(part, reason);
    } else if (part.kind == PartKind::harness || part.kind == PartKind::team || part.kind == PartKind::barding) {
        setCurrentWidget(team_);
        field = team_->field_for(part, reason);
    } else {
        setCurrentWidget(vehicle_);
        field = vehicle_->field_for(part);
    }
    field->setFocus(Qt::ShortcutFocusReason);
    point_out(field);
}

void Workspace::reveal(QWidget* field) {
    for (int tab = 0; tab < count(); ++tab)
        if (isTabVisible(tab) && widget(tab)->isAncestorOf(field))
            setCurrentIndex(tab);
    if (field->isVisible() && !field->hasFocus())
        point_out(field);
}

} // namespace chariot::window
