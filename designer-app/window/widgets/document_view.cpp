#include "window/widgets/document_view.hpp"

#include "core/refusal.hpp"
#include "paint/strings.hpp"

namespace chariot::window {

DocumentView::DocumentView(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    connect(&document, &Document::changed, this, [this] {
        stale_ = !isVisible();
        if (!stale_)
            catch_up();
    });
}

void DocumentView::catch_up() {
    if (const Result<void> shown = attempt([this] { refresh(); }); !shown)
        QMetaObject::invokeMethod(
            &document_,
            [&document = document_, reason = to_qt(shown.error().text())] {
                Q_EMIT document.refused(tr("Not all of this can be shown: %1").arg(reason));
            },
            Qt::QueuedConnection);
}

void DocumentView::showEvent(QShowEvent* event) {
    if (std::exchange(stale_, false))
        catch_up();
    QWidget::showEvent(event);
}

} // namespace chariot::window
