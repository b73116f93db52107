#include "window/widgets/document_view.hpp"

namespace chariot::window {

DocumentView::DocumentView(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    connect(&document, &Document::changed, this, [this] {
        stale_ = !isVisible();
        if (!stale_)
            refresh();
    });
}

void DocumentView::showEvent(QShowEvent* event) {
    if (std::exchange(stale_, false))
        refresh();
    QWidget::showEvent(event);
}

} // namespace chariot::window
