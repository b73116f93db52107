#include "window/journey/plan_page.hpp"

#include "core/refusal.hpp"
#include "journey/journey_sheet.hpp"
#include "journey/road.hpp"
#include "model/access.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "paint/strings.hpp"
#include "window/files/audience.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/output.hpp"
#include "window/market/fields.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/widgets/figure_view.hpp"
#include "window/widgets/page.hpp"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

namespace chariot::window {

PlanPage::PlanPage(Document& document, Output& output)
    : document_(document), vehicles_(new QListWidget), miles_(whole_box(tr("Miles"), limits::miles)),
      terrain_(new QComboBox),
      restock_(whole_box(tr("Days between supplies"), {1, limits::restock.most}, tr("As room allows"))),
      figures_(new FigureView(tr("The plan"))), print_(named_button(tr("Print the plan…"))),
      start_(named_button(tr("Set out"))) {
    const Route usual;
    vehicles_->setAccessibleName(tr("Who goes"));
    vehicles_->setFixedHeight(fontMetrics().height() * 6);
    terrain_->setAccessibleName(tr("Over"));
    for (std::size_t index = 0; index < Keywords<Terrain>::words.size(); ++index)
        terrain_->addItem(to_qt(capitalised(journey::name_of(static_cast<Terrain>(index)))));
    terrain_->setCurrentIndex(static_cast<int>(usual.terrain));
    miles_->setValue(usual.miles);

    start_->setToolTip(tr("Play it day by day"));
    QScrollArea* const plan = scrolling(down({figures_}));
    plan->widget()->layout()->setContentsMargins({});
    setLayout(down({across({labelled_rows({miles_, terrain_, restock_}), vehicles_}, 1), plan,
                    across({new QWidget, print_, start_}, 0)}));
    layout()->setContentsMargins(10, 10, 10, 10);

    connect(vehicles_, &QListWidget::itemChanged, this, &PlanPage::show_plan);
    connect(terrain_, &QComboBox::currentIndexChanged, this, &PlanPage::show_plan);
    for (QSpinBox* const box : {miles_, restock_})
        connect(box, &QSpinBox::valueChanged, this, &PlanPage::show_plan);
    connect(print_, &QPushButton::clicked, this, [this, &output] {
        if (const auto shared = snapshot_to_share(this, document_.snapshot()))
            reporting(this, tr("It was not printed."), [&] {
                const Units units = document_.units();
                output.print(sheet::binder_of(
                                 {sheet::journey_sheet(route(), sheet::plan_sections(plan_in(*shared), units), units)}),
                             true);
            });
    });
    connect(start_, &QPushButton::clicked, this, [this] {
        document_.edit_campaign({tr("Set out")},
                                [this](Campaign& campaign) { journey::set_out(campaign, chosen(), route()); });
    });
}

Route PlanPage::route() const {
    return {miles_->value(), static_cast<Terrain>(terrain_->currentIndex()), restock_->value()};
}

std::vector<std::size_t> PlanPage::chosen() const {
    std::vector<std::size_t> positions;
    for (int row = 0; row < vehicles_->count(); ++row)
        if (vehicles_->item(row)->checkState() == Qt::Checked)
            positions.push_back(static_cast<std::size_t>(row));
    return positions;
}

journey::Itinerary PlanPage::plan_in(const Snapshot& snapshot) const {
    std::vector<Chariot> chariots;
    for (const std::size_t index : chosen())
        chariots.push_back(snapshot.chariots().at(index)->chariot);
    return journey::plan_of({chariots, snapshot.rules(), route().terrain}, route());
}

// The ticks start as the selection, and stand until the list of vehicles changes.
void PlanPage::refresh() {
    QStringList names;
    for (const auto& each : document_.snapshot().chariots())
        names << to_qt(fmt::format("{}", Times{display_name(each->chariot), each->chariot.quantity})).simplified();
    if (vehicles_->property("names").toStringList() != names) {
        const QSignalBlocker quiet(vehicles_);
        vehicles_->setProperty("names", names);
        vehicles_->clear();
        const std::vector<std::size_t>& picked = document_.picks().chariots;
        for (std::size_t index = 0; const QString& name : names) {
            const bool goes = picked.empty() ? index == 0 : std::ranges::binary_search(picked, index);
            (new QListWidgetItem(name, vehicles_))->setCheckState(goes ? Qt::Checked : Qt::Unchecked);
            ++index;
        }
    }
    show_plan();
}

void PlanPage::show_plan() {
    const Units units = document_.units();
    const auto sections = attempt([&] { return sheet::plan_sections(plan_in(document_.snapshot()), units); });
    const std::string trouble = sections                  ? ""
                                : vehicles_->count() == 0 ? tr("Add or buy a chariot first.").toStdString()
                                : chosen().empty()        ? tr("Tick the vehicles that go.").toStdString()
                                                          : capitalised(sections.error().message);
    figures_->set_sections(sections.value_or(std::vector<sheet::Section>{{"", {}, {sheet::Paragraph{"", trouble}}}}),
                           units);
    for (QPushButton* const button : {print_, start_})
        button->setEnabled(sections.has_value());
}

} // namespace chariot::window
