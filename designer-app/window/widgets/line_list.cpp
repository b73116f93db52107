#include "window/widgets/line_list.hpp"

#include "window/widgets/document_view.hpp"

#include <QEvent>
#include <QFrame>
#include <QKeyEvent>

namespace chariot::window {

namespace {

constexpr std::size_t lines_a_page = 50;

} // namespace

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

QWidget* LineList::field(int index, const QString& name) {
    if (index < 0 || std::cmp_greater_equal(index, count_()))
        return nullptr;
    const auto position = static_cast<std::size_t>(index);
    page_ = position / lines_a_page;
    last_count_ = count_();
    refresh();
    const QList<QWidget*> children = lines_.at(position).widget->findChildren<QWidget*>();
    const auto found = std::ranges::find_if(children, [&](const QWidget* child) {
        return child->focusPolicy() == Qt::StrongFocus && !child->isHidden() &&
               (name.isEmpty() || child->accessibleName() == name);
    });
    return found == children.end() ? nullptr : *found;
}

void LineList::refresh() {
    const std::size_t count = count_();
    // A line that has just been added is the last, and is wanted.
    const std::size_t last_page = count == 0 ? 0 : (count - 1) / lines_a_page;
    page_ = std::exchange(last_count_, count) + 1 == count ? last_page : std::min(page_, last_page);
    const std::size_t first = page_ * lines_a_page;
    const std::size_t end = std::min(first + lines_a_page, count);
    const std::size_t made = lines_.size();
    for (std::size_t index = first; index < end; ++index)
        if (!lines_.contains(index))
            add_line(index);
    for (const auto& [index, line] : lines_) {
        const bool shown = index >= first && index < end;
        if (shown)
            line.form->refresh();
        if (shown && line.opener != nullptr)
            show_details(index);
        line.widget->setVisible(shown);
    }
    show_pages(count);
    setVisible(count > 0);
    if (lines_.size() == made)
        return;
    QWidget* page = this;
    while (qobject_cast<DocumentView*>(page) == nullptr && page->parentWidget() != nullptr)
        page = page->parentWidget();
    order_tabs(page);
}

void LineList::show_details(std::size_t index) {
    Line& line = lines_.at(index);
    const bool open = line.opener->isChecked();
    line.opener->setArrowType(open ? Qt::UpArrow : Qt::DownArrow);
    if (open && line.details == nullptr) {
        auto* const frame = new QFrame;
        frame->setFrameShape(QFrame::StyledPanel);
        line.details = frame;
        line.details_form = new Form(document_, frame);
        frame->setLayout(make_details_(*line.details_form, index));
        frame->layout()->setContentsMargins(10, 6, 6, 6);
        line.widget->layout()->addWidget(frame);
    }
    if (open)
        line.details_form->refresh();
    if (line.details != nullptr)
        line.details->setVisible(open);
}

void LineList::keyPressEvent(QKeyEvent* event) {
    if (return_to_ != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return_to_->setFocus(Qt::ShortcutFocusReason);
    else
        QWidget::keyPressEvent(event);
}

void LineList::show_pages(std::size_t count) {
    if (pages_ == nullptr && count > lines_a_page) {
        pages_ = new ChoiceBox;
        pages_->setAccessibleName(tr("Lines on show"));
        pages_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        layout_->insertWidget(0, pages_, 0, Qt::AlignLeft);
        connect(pages_, &QComboBox::activated, this, [this](int page) {
            page_ = static_cast<std::size_t>(page);
            refresh();
        });
    }
    if (pages_ == nullptr)
        return;
    Choices pages;
    for (std::size_t first = 0; first < count; first += lines_a_page)
        pages.push_back({"", tr("Lines %1 to %2 of %3")
                                 .arg(first + 1)
                                 .arg(std::min(first + lines_a_page, count))
                                 .arg(count)
                                 .toStdString()});
    pages_->set_choices(std::move(pages));
    pages_->setCurrentIndex(static_cast<int>(page_));
    pages_->setVisible(count > lines_a_page);
}

void LineList::add_line(std::size_t index) {
    auto* const widget = new QWidget;
    auto* const form = new Form(document_, widget);
    QToolButton* const remove = remove_button(removal_);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        // The lines below move up, and what was open belongs to another.
        for (auto later = lines_.lower_bound(index); later != lines_.end() && make_details_; ++later) {
            const QSignalBlocker quiet(later->second.opener);
            later->second.opener->setChecked(false);
        }
        remove_(index);
    });
    QHBoxLayout* const line = across({make_(*form, index), remove}, 0);
    line->setAlignment(remove, Qt::AlignTop);
    QToolButton* opener = nullptr;
    if (make_details_) {
        opener = new QToolButton;
        opener->setAccessibleName(tr("More"));
        opener->setToolTip(tr("More about this line"));
        opener->setCheckable(true);
        opener->setAutoRaise(true);
        connect(opener, &QToolButton::toggled, this, [this, index] { show_details(index); });
        line->insertWidget(1, opener, 0, Qt::AlignTop);
    }
    widget->setLayout(down({line}));
    widget->layout()->setContentsMargins({});
    widget->layout()->setSpacing(3);
    layout_->addWidget(widget);
    lines_.emplace(index, Line{widget, form, opener});
    if (index % lines_a_page == 0 && captions_ != nullptr)
        for (QWidget* const child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            child->installEventFilter(this);
}

bool LineList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        place_captions();
    return false;
}

void LineList::place_captions() {
    if (!lines_.contains(page_ * lines_a_page))
        return;
    const QLayout* const fields =
        lines_.at(page_ * lines_a_page).widget->layout()->itemAt(0)->layout()->itemAt(0)->layout();
    for (int index = 0; QLabel* const caption : captions_->findChildren<QLabel*>()) {
        const QRect under = fields->itemAt(index++)->geometry();
        caption->setGeometry(under.left() + 2, 0, under.width(), captions_->height());
    }
}

} // namespace chariot::window
