#include "window/table/entrant_picker.hpp"

#include "files/preset_subject.hpp"
#include "model/access.hpp"
#include "paint/strings.hpp"
#include "stats/conversion.hpp"
#include "stats/driving.hpp"
#include "stats/fitness.hpp"
#include "window/table/dialog_parts.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace chariot::window {
namespace {

constexpr int pick_index_role = Qt::UserRole;
constexpr int pick_refusal_role = Qt::UserRole + 1;

} // namespace

EntrantPicker::EntrantPicker(std::vector<std::shared_ptr<const Evaluated>> chariots, Edition edition, int room,
                             QWidget* parent)
    : QDialog(parent), chariots_(std::move(chariots)), room_(room), search_(new QLineEdit), list_(new QTreeWidget),
      note_(new QLabel) {
    setWindowTitle(tr("Enter chariots"));
    search_->setAccessibleName(tr("Find"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Chariots"));
    list_->setHeaderLabels({tr("Chariot"), tr("From"), tr("Charioteer"), tr("Move")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (std::size_t index = 0; index < chariots_.size(); ++index)
        add_row(index, tr("This campaign"));

    for (const Preset& preset : presets()) {
        chariots_.push_back(preset_subject(preset.id, edition));
        add_row(chariots_.size() - 1, tr("Preset: %1").arg(to_qt(preset.title)));
    }
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {0, 1})
        list_->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    note_->setAccessibleName(tr("Note"));
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    enter_ = buttons->addButton(tr("&Enter"), QDialogButtonBox::AcceptRole);
    enter_->setAccessibleName(tr("Enter"));

    auto* label = new QLabel(tr("&Find"));
    label->setBuddy(search_);
    auto* finding = new QHBoxLayout;
    finding->addWidget(label);
    finding->addWidget(search_);
    auto* all = new QVBoxLayout(this);
    all->addLayout(finding);
    all->addWidget(list_);
    all->addWidget(note_);
    all->addWidget(buttons);
    enter_->setDefault(true);
    size_to_fit(this, {620, 520});

    connect(search_, &QLineEdit::textChanged, this, &EntrantPicker::filter);
    new QShortcut(
        Qt::Key_Down, search_, list_, [this] { list_->setFocus(); }, Qt::WidgetShortcut);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &EntrantPicker::check_choice);
    connect(list_, &QTreeWidget::itemDoubleClicked, enter_, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    filter({});
}

void EntrantPicker::add_row(std::size_t index, const QString& source) {
    const Evaluated& subject = *chariots_[index];
    const Finding* const bar = bar_to_driving(subject.stats.findings);
    const std::optional<std::size_t> driver = driver_of(subject);
    const auto level =
        driver ? level_at_reins(subject.chariot.crew[*driver], subject.chariot, {}, subject.rules, Detail::figures)
               : std::nullopt;
    auto* row = new QTreeWidgetItem(list_, {to_qt(display_name(subject.chariot)).simplified(), source,
                                            bar != nullptr ? tr("cannot race")
                                            : level        ? QString::number(level->value)
                                                           : "–",
                                            QString::number(subject.stats.team.off_road.move.value)});
    row->setData(0, pick_index_role, QVariant::fromValue(index));
    if (bar != nullptr)
        row->setData(0, pick_refusal_role, to_qt(bar->message));
    for (const int column : {2, 3})
        row->setTextAlignment(column, Qt::AlignCenter);
}

void EntrantPicker::filter(const QString& typed) {
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = list_->topLevelItem(index);
        const bool wanted = (row->text(0) + '\n' + row->text(1)).contains(typed.trimmed(), Qt::CaseInsensitive);
        row->setHidden(!wanted);
        if (wanted && first == nullptr)
            first = row;
    }
    list_->clearSelection();
    list_->setCurrentItem(first, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    check_choice();
}

void EntrantPicker::check_choice() {
    const QList<QTreeWidgetItem*> rows = list_->selectedItems();
    QString fault;
    if (rows.isEmpty())
        fault = list_->currentItem() == nullptr ? tr("No chariot has that name.") : tr("Choose a chariot.");
    else if (rows.size() > room_)
        fault = tr("There is room for %1 more.").arg(room_);
    for (const QTreeWidgetItem* row : rows)
        if (const QVariant refusal = row->data(0, pick_refusal_role); refusal.isValid())
            fault = tr("%1 cannot race. %2").arg(cut_to(row->text(0), 60), refusal.toString());
    note_->setText(fault.isEmpty() ? tr("Hold Ctrl or Shift to choose several. One may be entered more than once.")
                                   : fault);
    enter_->setEnabled(fault.isEmpty());
}

std::vector<std::shared_ptr<const Evaluated>> EntrantPicker::chosen() const {
    std::vector<std::shared_ptr<const Evaluated>> result;
    for (const QTreeWidgetItem* row : list_->selectedItems())
        result.push_back(chariots_.at(row->data(0, pick_index_role).value<std::size_t>()));
    return result;
}

} // namespace chariot::window
