#pragma once

#include "window/document/document.hpp"

#include <QStatusBar>

class QLabel;

namespace chariot::window {

/// Says what was just done or refused, and what a campaign adds up to.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document, QWidget* parent = nullptr);

    // Either stands until the document next changes.
    void tell(const QString& message);
    void warn(const QString& message);

private:
    void refresh();

    Document& document_;
    QLabel* icon_;
    QLabel* message_;
    QLabel* totals_;
};

} // namespace chariot::window
