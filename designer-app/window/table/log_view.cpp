#include "window/table/log_view.hpp"

#include "paint/strings.hpp"
#include "window/table/piece_art.hpp"

#include <QScrollBar>

namespace chariot::window {

GameLogView::GameLogView(QWidget* parent) : QTextEdit(parent) {
    setAccessibleName(tr("Log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setValue(most); });
}

void GameLogView::show_log(const board::Log& log) {
    if (log.events().size() < shown_) {
        clear();
        shown_ = 0;
    }
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    const QString bullet = "■ ";
    for (; shown_ < log.events().size(); ++shown_) {
        const board::LogEntry& event = log.events()[shown_];
        const bool heading = event.code == board::heading_code;
        QTextBlockFormat block;
        block.setTopMargin(heading ? 8 : 1);
        block.setLeftMargin(heading ? 0 : fontMetrics().horizontalAdvance(bullet));
        block.setTextIndent(-block.leftMargin());
        if (shown_ > 0)
            cursor.insertBlock();
        cursor.setBlockFormat(block);
        QTextCharFormat mark;
        mark.setForeground(side_colour(event.side));
        if (!heading)
            cursor.insertText(bullet, mark);
        QTextCharFormat words;
        words.setFontWeight(heading ? QFont::Bold : QFont::Normal);
        cursor.insertText(to_qt(event.text).simplified(), words);
    }
    cursor.endEditBlock();
}

} // namespace chariot::window
