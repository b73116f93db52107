#include "window/widgets/line_list.hpp"

#include "window/widgets/document_view.hpp"

#include <QEvent>

namespace chariot::window {

LineList::LineList(Form& form, QString removal, MakeLine make, std::function<std::size_t()> count,
                   std::function<void(std::size_t)> remove)
    : document_(form.document()), removal_(std::move(removal)), make_(std::move(make)), count_(std::move(count)),
      remove_(std::move(remove)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(3);
    form.on_refresh([this] { refresh(); });
}

void LineList::set_captions(const QStringList& captions) {
    captions_ = new QWidget;
    captions_->setFixedHeight(fontMetrics().height());
    for (const QString& caption : captions)
        quiet_label(caption)->setParent(captions_);
    layout_->insertWidget(0, captions_);
}

QWidget* LineList::field(int index, const QString& name) const {
    if (index < 0 || std::cmp_greater_equal(index, std::min(count_(), lines_.size())))
        return nullptr;
    const QList<QWidget*> children = lines_[static_cast<std::size_t>(index)].widget->findChildren<QWidget*>();
    const auto found = std::ranges::find_if(children, [&](const QWidget* child) {
        return child->focusPolicy() == Qt::StrongFocus && !child->isHidden() &&
               (name.isEmpty() || child->accessibleName() == name);
    });
    return found == children.end() ? nullptr : *found;
}

void LineList::refresh() {
    const std::size_t count = count_();
    const bool grows = lines_.size() < count;
    while (lines_.size() < count)
        add_line();
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (index < count)
            lines_[index].form->refresh();
        lines_[index].widget->setVisible(index < count);
    }
    setVisible(count > 0);
    if (!grows)
        return;
    QWidget* page = this;
    while (qobject_cast<DocumentView*>(page) == nullptr && page->parentWidget() != nullptr)
        page = page->parentWidget();
    order_tabs(page);
}

void LineList::add_line() {
    const std::size_t index = lines_.size();
    auto* const widget = new QWidget;
    auto* const form = new Form(document_, widget);
    QToolButton* const remove = remove_button(removal_);
    connect(remove, &QToolButton::clicked, this, [this, index] { remove_(index); });
    QHBoxLayout* const line = across({make_(*form, index), remove}, 0);
    line->setAlignment(remove, Qt::AlignTop);
    line->setContentsMargins({});
    widget->setLayout(line);
    layout_->addWidget(widget);
    lines_.push_back({widget, form});
    if (index == 0 && captions_ != nullptr)
        for (QWidget* const child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            child->installEventFilter(this);
}

bool LineList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        place_captions();
    return false;
}

void LineList::place_captions() {
    const QLayout* const fields = lines_.front().widget->layout()->itemAt(0)->layout();
    for (int index = 0; QLabel* const caption : captions_->findChildren<QLabel*>()) {
        const QRect under = fields->itemAt(index++)->geometry();
        caption->setGeometry(under.left() + 2, 0, under.width(), captions_->height());
    }
}

} // namespace chariot::window
