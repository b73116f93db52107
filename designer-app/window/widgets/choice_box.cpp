#include "window/widgets/choice_box.hpp"

#include "core/text.hpp"
#include "paint/strings.hpp"
#include "window/widgets/detail_delegate.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace chariot::window {

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setItemDelegate(new DetailDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(7);
    setIconSize({0, 0});
    setMaxVisibleItems(18);
}

void ChoiceBox::set_choices(Choices choices) {
    if (choices == choices_)
        return;
    const bool same_names = std::ranges::equal(choices, choices_, {}, &Choice::name, &Choice::name);
    choices_ = std::move(choices);
    if (!same_names)
        clear();
    for (int index = 0; const Choice& choice : choices_) {
        if (!same_names)
            addItem(to_qt(choice.name));
        setItemData(index++, to_qt(choice.detail), DetailDelegate::detail_role);
    }
}

void ChoiceBox::set_current(std::string_view id) {
    const auto found = std::ranges::find(choices_, id, &Choice::id);
    setCurrentIndex(found == choices_.end() ? -1 : static_cast<int>(found - choices_.begin()));
}

const Choice* ChoiceBox::current() const {
    return currentIndex() < 0 ? nullptr : &choices_.at(static_cast<std::size_t>(currentIndex()));
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 640));
    QComboBox::showPopup();
}

AddBox::AddBox(const QString& prompt, QWidget* parent) : ChoiceBox(parent) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    setAccessibleName(prompt);
    lineEdit()->setPlaceholderText(tr("%1: pick one, or type your own and press Enter").arg(prompt));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->popup()->setItemDelegate(itemDelegate());
    // One key press can bring both signals. By the time these run, the first has cleared the text for the second.
    const auto take_text = [this] { take(currentText()); };
    connect(this, &QComboBox::activated, this, take_text, Qt::QueuedConnection);
    connect(lineEdit(), &QLineEdit::returnPressed, this, take_text, Qt::QueuedConnection);
}

void AddBox::offer(Choices choices) {
    if (choices == this->choices())
        return;
    set_choices(std::move(choices));
    setCurrentIndex(-1);
}

void AddBox::keyPressEvent(QKeyEvent* event) {
    // Stepping through a closed list would add every line that it passed.
    const std::array steps{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (std::ranges::count(steps, event->key()) > 0)
        showPopup();
    else
        ChoiceBox::keyPressEvent(event);
}

void AddBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void AddBox::take(const QString& typed) {
    const std::string name = storable(typed.toStdString());
    const auto found =
        std::ranges::find_if(choices(), [&](const Choice& each) { return equal_ignoring_case(each.name, name); });
    const std::string id = found == choices().end() ? "" : found->id;
    setCurrentIndex(-1);
    clearEditText();
    if (!name.empty())
        Q_EMIT chosen(id, id.empty() ? name : "");
}

} // namespace chariot::window
