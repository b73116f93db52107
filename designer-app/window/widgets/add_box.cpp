#include "window/widgets/add_box.hpp"

#include "core/text.hpp"
#include "paint/strings.hpp"
#include "window/widgets/detail_delegate.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

#include <map>

namespace chariot::window {
namespace {

constexpr int id_role = DetailDelegate::detail_role + 1;

// In the order in which they are listed, and so in which Enter prefers them.
enum class Fit : std::uint8_t { whole, start, word, own, inside };

std::optional<Fit> fit_of(const QString& name, const QString& typed) {
    const qsizetype at = name.indexOf(typed, 0, Qt::CaseInsensitive);
    if (at < 0)
        return std::nullopt;
    if (at == 0)
        return name.size() == typed.size() ? Fit::whole : Fit::start;
    return name[at - 1].isLetter() ? Fit::inside : Fit::word;
}

} // namespace

AddBox::AddBox(const QString& prompt, QWidget* parent)
    : ChoiceBox(parent), matches_(new QStandardItemModel(this)), matcher_(new QCompleter(matches_, this)) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setAccessibleName(prompt);
    lineEdit()->setPlaceholderText(tr("%1: pick one, or type a name").arg(prompt));
    matcher_->setWidget(this);
    matcher_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);

    connect(lineEdit(), &QLineEdit::textEdited, this, &AddBox::list_matches);
    connect(matcher_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { take_match(index.row()); });
    // Queued, so that the box has finished showing the choice before it is cleared.
    connect(
        this, &QComboBox::activated, this,
        [this] {
            typed_ = {};
            if (const Choice* choice = current())
                take(std::string(choice->id), {});
        },
        Qt::QueuedConnection);
}

void AddBox::offer(Choices choices) {
    if (choices == this->choices())
        return;
    set_choices(std::move(choices));
    setCurrentIndex(-1);
}

void AddBox::list_matches() {
    const QString whole = currentText().simplified();
    const TypedLine line = more_ ? TypedLine::from(whole) : TypedLine{whole, {}, {}, {}, {}};
    const QString& typed = line.name;
    // Some names end in brackets of their own: "Wealth (Poor)".
    const QString longer = typed + " (" + to_qt(line.speciality);
    QAbstractItemView* const popup = matcher_->popup();
    matches_->clear();
    if (typed.isEmpty()) {
        popup->hide();
        return;
    }
    std::multimap<Fit, Choice> found;
    Choices all = choices();
    if (more_)
        std::ranges::move(more_(typed), std::back_inserter(all));
    const auto is_longer = [&](const Choice& choice) {
        return !line.speciality.empty() && to_qt(choice.name).startsWith(longer, Qt::CaseInsensitive);
    };
    std::ranges::stable_partition(all, is_longer);
    for (const Choice& choice : all)
        if (const std::optional<Fit> fit = is_longer(choice) ? Fit::whole : fit_of(to_qt(choice.name), typed))
            found.emplace(*fit, choice);
    if (!found.contains(Fit::whole))
        found.emplace(Fit::own, Choice{"", tr("Add “%1” as your own").arg(typed).toStdString()});
    for (const auto& [fit, choice] : found) {
        auto* const item = new QStandardItem(to_qt(choice.name));
        item->setData(to_qt(choice.detail), DetailDelegate::detail_role);
        item->setData(to_qt(choice.id), id_role);
        matches_->appendRow(item);
    }
    popup->setItemDelegate(itemDelegate());
    matcher_->complete();
    popup->setCurrentIndex(matcher_->completionModel()->index(0, 0));
}

void AddBox::keyPressEvent(QKeyEvent* event) {
    // Stepping through a closed list would add every line that it passed.
    const std::array steps{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (std::ranges::count(steps, event->key()) > 0)
        showPopup();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        take_match(std::max(matcher_->popup()->currentIndex().row(), 0));
    else
        ChoiceBox::keyPressEvent(event);
}

void AddBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void AddBox::take_match(int row) {
    if (const QStandardItem* item = matches_->item(row)) {
        const std::string id = item->data(id_role).toString().toStdString();
        typed_ = more_ ? TypedLine::from(currentText().simplified()) : TypedLine{currentText(), {}, {}, {}, {}};
        if (!id.empty() && item->text().contains('('))
            typed_.speciality.clear();
        take(id, id.empty() ? storable(typed_.name.toStdString()) : "");
    }
}

void AddBox::take(const std::string& id, const std::string& name) {
    setCurrentIndex(-1);
    clearEditText();
    list_matches();
    if (!id.empty() || !name.empty())
        Q_EMIT chosen(id, name);
}

} // namespace chariot::window
