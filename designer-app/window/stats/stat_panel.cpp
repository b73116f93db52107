#include "window/stats/stat_panel.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "crew_sheet/chariot_sections.hpp"
#include "crew_sheet/comparison.hpp"
#include "crew_sheet/crew_panel.hpp"
#include "crew_sheet/fourth_edition_section.hpp"
#include "crew_sheet/summary.hpp"
#include "model/access.hpp"
#include "paint/strings.hpp"
#include "rules/keywords.hpp"
#include "window/stats/findings_list.hpp"
#include "window/stats/gauge.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

namespace chariot::window {

StatPanel::StatPanel(Document& document, QWidget* parent)
    : DocumentView(document, parent), points_(new FigureView(tr("Point total"))),
      selection_(new FigureView(tr("Totals of the selection"))), headline_(new FigureView(tr("Headline figures"))),
      budget_(new Gauge(tr("Budget left"))), load_(new Gauge(tr("Load"))), burden_(new Gauge(tr("Pull needed"))),
      findings_(new FindingsList), details_(new FigureView(tr("Stat block"))) {
    QScrollArea* const page = scrolling(down({selection_, headline_, budget_, load_, burden_, findings_, details_}));
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* const pinned = down({points_});
    pinned->setContentsMargins(page->widget()->layout()->contentsMargins() -
                               QMargins(0, 0, 0, page->widget()->layout()->contentsMargins().bottom()));
    auto* const top = new QWidget;
    top->setLayout(pinned);
    QVBoxLayout* const whole = down({top, page});
    whole->setSpacing(0);
    whole->setStretch(1, 1);
    fill(this, whole);
    connect(&document, &Document::started, page, [page] { page->ensureVisible(0, 0); });
    setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    connect(findings_, &FindingsList::chosen, this, &StatPanel::finding_chosen);
}

void StatPanel::follow_crew(bool on) {
    if (std::exchange(follows_crew_, on) != on && isVisible())
        refresh();
}

void StatPanel::refresh() {
    const Focus focus = document().focus();
    const bool person = document().character() != nullptr && (follows_crew_ || focus.kind == FocusKind::character);
    show_selection(person);
    points_->parentWidget()->setVisible(person);
    budget_->setVisible(focus.kind == FocusKind::chariot && document().chariot()->chariot.budget.amount > Money());
    load_->setVisible(focus.kind == FocusKind::chariot);
    burden_->setVisible(focus.kind == FocusKind::chariot && !person);
    findings_->setVisible(focus.kind == FocusKind::chariot || person);
    if (person)
        show_character(*document().member_stats());
    else if (focus.kind == FocusKind::chariot)
        show_chariot(*document().chariot());
    else if (focus.kind == FocusKind::animal)
        show_animal(document().snapshot().frame().roster.animals[focus.index]);
    else
        show_campaign();
}

void StatPanel::show_chariot(const Evaluated& subject) {
    const Units units = document().units();
    const Stats& stats = subject.stats;
    // Price and Move lead, and the gauges stand for the weights.
    sheet::Tiles rest = sheet::headline_tiles(subject, units);
    const sheet::Tiles lead{{rest.take("price"), rest.take("move")}, true};
    rest.take("encumbrance");
    rest.headline = false;
    const sheet::Tiles apart{
        {{tr("Vehicle").toStdString(), sheet::cell(stats.vehicle.price)},
         {tr("Team").toStdString(), sheet::cell(stats.team.price)},
         {tr("Gear, cargo").toStdString(), chariot::show(stats.gear_price.value + stats.cargo_price.value)}}};
    headline_->set_sections({{display_name(subject.chariot), {}, {lead, apart, rest}}}, units);
    show_gauges(stats);
    findings_->set_findings(stats.findings, units);
    details_->set_sections({sheet::price_section(subject, units), sheet::vehicle_section(subject, units),
                            sheet::team_section(subject, units), sheet::movement_section(subject, units),
                            sheet::fourth_edition_section(subject, units)},
                           units);
}

void StatPanel::show_gauges(const Stats& stats) {
    const Units units = document().units();
    const auto out_of = [units](Weight used, Weight limit) {
        return tr("%1 of %2")
            .arg(to_qt(amount(to_number(used), Unit::pounds, units)), to_qt(chariot::show(limit, units)));
    };
    const Budget& budget = document().chariot()->chariot.budget;
    const Money left = budget.amount - budget_spent(budget, stats);
    budget_->set_reading(tr("Budget"),
                         (left < Money() ? tr("%1 over %2") : tr("%1 left of %2"))
                             .arg(to_qt(chariot::show(std::max(left, -left))), to_qt(chariot::show(budget.amount))),
                         (budget.amount - left).to_double(), budget.amount.to_double(),
                         left < Money() ? std::optional(Severity::error) : std::nullopt);
    const VehicleStats& vehicle = stats.vehicle;
    const auto overloaded = std::ranges::find(stats.findings, FindingCode::overloaded, &Finding::code);
    load_->set_reading(follows_crew_ ? tr("Chariot’s load") : tr("Load"),
                       out_of(vehicle.load.value, vehicle.max_load.value), vehicle.load.value.to_double(),
                       vehicle.max_load.value.to_double(),
                       overloaded == stats.findings.end() ? std::nullopt : std::optional(overloaded->severity));
    load_->setToolTip(
        working_tooltip(tr("Load").toStdString(),
                        sheet::joined(sheet::cell(vehicle.load, units), " of ", sheet::cell(vehicle.max_load, units),
                                      tr("Load").toStdString(), tr("Max load").toStdString()),
                        units));

    const Haul& haul = stats.team.off_road;
    const Encumbrance level = haul.encumbrance.value;
    const Weight loaded = vehicle.loaded_weight.value;
    const Weight most = loaded + (haul.spare ? haul.spare->value : Weight());
    burden_->set_reading(
        tr("Encumbrance: %1").arg(to_qt(keyword(level))),
        haul.spare ? out_of(loaded, most) : to_qt(chariot::show(loaded, units)), loaded.to_double(), most.to_double(),
        level == Encumbrance::none ? std::nullopt
                                   : std::optional(level < Encumbrance::heavy ? Severity::warning : Severity::error));
    burden_->setToolTip(
        working_tooltip(tr("Pull needed").toStdString(),
                        sheet::joined(sheet::cell(haul.burden, units), ", ", sheet::cell(haul.encumbrance),
                                      tr("Pull needed").toStdString(), tr("Encumbrance").toStdString()),
                        units));
}

void StatPanel::show_character(const CrewStats& member) {
    const Units units = document().units();
    sheet::Tiles points{
        {{tr("Points").toStdString(),
          {sheet::marked(grouped(to_number(member.points.value)), member.points.basis), member.points.working}}},
        true};
    if (member.budget)
        points.tiles.push_back({tr("Left of %1").arg(to_qt(grouped(to_number(*member.budget)))).toStdString(),
                                grouped(to_number(*member.budget - member.points.value))});
    points_->set_sections({{display_name(*document().character()), {}, {std::move(points)}}}, units);
    headline_->set_sections({{"", {}, {sheet::secondary_tiles(member), sheet::defence_tiles(member)}}}, units);
    // What a crew member weighs or lacks may be the chariot's trouble too.
    if (document().chariot())
        show_gauges(document().chariot()->stats);
    findings_->set_findings(document().chariot() ? document().chariot()->stats.findings : member.findings, units);
    details_->set_sections({sheet::point_section(member), sheet::gear_section(member, units)}, units);
}

void StatPanel::show_animal(const Animal& animal) {
    const AnimalStats stats = require(evaluate(animal, document().rules()));
    const sheet::Tiles tiles{{{tr("Price each").toStdString(), sheet::cell(stats.price)},
                              {tr("Move").toStdString(), sheet::cell(stats.move)}},
                             true};
    headline_->set_sections({{sheet::animal_label(stats), {}, {tiles}}}, document().units());
    details_->set_sections(
        {{"", {}, {sheet::animal_grid({&stats, 1})}}, sheet::creature_section(stats, document().units())},
        document().units());
}

// What an army costs, or a squadron.
void StatPanel::show_selection(bool person) {
    const Picks& picks = document().picks();
    const Totals totals = document().snapshot().totals(picks);
    const bool several = picks.size() > 1 || (totals.chariots > 1 && !person);
    selection_->setVisible(several);
    if (!several)
        return;
    sheet::Tiles tiles = sheet::totals_tiles(totals);
    tiles.headline = false;
    const QString title = picks.size() > 1 ? tr("The %1 selected").arg(picks.size()) : tr("The whole squadron");
    QStringList said;
    for (const sheet::Tile& tile : tiles.tiles)
        said.append(to_qt(tile.label + " " + tile.value.text));
    selection_->setAccessibleDescription(said.join(", "));
    selection_->set_sections({{title.toStdString(), {}, {std::move(tiles)}}}, document().units());
}

void StatPanel::show_campaign() {
    const Snapshot& snapshot = document().snapshot();
    headline_->set_sections(
        {{display_name(snapshot.frame()), {}, {sheet::totals_tiles(snapshot.totals(), snapshot.frame().purse)}}},
        document().units());
    std::vector<sheet::Section> others;
    if (snapshot.other_totals() != Totals())
        others.push_back({tr("Other sides").toStdString(), {}, {sheet::totals_tiles(snapshot.other_totals(), {})}});
    details_->set_sections(others, document().units());
}

} // namespace chariot::window
