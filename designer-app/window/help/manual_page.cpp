#include "window/help/manual_page.hpp"

#include "window/widgets/look.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>

namespace chariot::window {
namespace {

// As in links to a heading: "Wear and faults" is #wear-and-faults.
QString anchor_of(const QString& heading) {
    return heading.toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(' ', '-');
}

void dress_blocks(QTextDocument& document, const paint::Inks& inks) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchor_of(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(inks.wash);
            format.setTopMargin(0);
            format.setBottomMargin(0);
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
}

void dress_tables(const QTextDocument& document, const paint::Inks& inks) {
    for (QTextFrame* const frame : document.rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(inks.rule);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Page of the manual"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.15);
    setFont(larger);
    document()->setDocumentMargin(18);
}

QString ManualPage::text_of(const QString& page) {
    QFile file(":/docs/" + page);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString text = QString::fromUtf8(file.readAll()).section("\n## For programmers", 0, 0);
    static const QRegularExpression link(R"(\[([^\]]+)\]\(([a-z-]+\.md)[^)]*\))");
    for (const QRegularExpressionMatch& each : link.globalMatch(QString(text)))
        if (!QFile::exists(":/docs/" + each.captured(2)))
            text.replace(each.captured(), each.captured(1));
    return text;
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    return type == QTextDocument::MarkdownResource ? text_of(name.fileName()) : QTextBrowser::loadResource(type, name);
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    QTextCursor together(document());
    together.beginEditBlock();
    dress_blocks(*document(), inks_of(palette()));
    dress_tables(*document(), inks_of(palette()));
    together.endEditBlock();
    fit_pictures();
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fit_pictures();
}

void ManualPage::fit_pictures() {
    const int room = viewport()->width() - (2 * qRound(document()->documentMargin())) - 2;
    const QString picture_mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document()->find(picture_mark); !at.isNull(); at = document()->find(picture_mark, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QImage whole(":/docs/" + format.name());
        const int steps_in =
            at.currentList() != nullptr ? at.currentList()->format().indent() : at.blockFormat().indent();
        const int width = std::min(std::max(room - qRound(steps_in * document()->indentWidth()), 100), whole.width());
        // The browser's own scaling is too coarse to keep the words in a picture legible.
        QImage fitted = whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(format.name()), fitted);
        format.setWidth(width);
        at.setCharFormat(format);
    }
}

} // namespace chariot::window
