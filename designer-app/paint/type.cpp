#include "paint/type.hpp"

#include "paint/strings.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace chariot::paint {
namespace {

constexpr double endless_line = 1e6;
constexpr std::size_t most_shaped = 4000;

QFont sized(QFont font, double size, QFont::Weight weight = QFont::Normal, bool italic = false) {
    font.setPixelSize(qRound(size * Text::magnification));
    font.setWeight(weight);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, and a PDF cannot be searched for words that have them.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.1);
    return font;
}

QFont book_font(const char* family) {
    // A package for a system that lacks these fonts brings them along.
    [[maybe_unused]] static const bool added = [] {
        for (const QFileInfo& file : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        return true;
    }();
    QFont font(QStringList{family, "serif"});
    font.setStyleHint(QFont::Serif);
    return font;
}

std::array<QFont, 8> faces_of(const QFont& text, const QFont& display, double headline) {
    return {sized(text, Type::body_size),
            sized(text, Type::body_size, QFont::Bold),
            sized(text, Type::body_size, QFont::Normal, true),
            sized(display, 8),
            sized(display, headline * 0.5 + 3.5, QFont::Bold),
            sized(text, 10.5, QFont::Bold),
            sized(text, headline, QFont::Bold),
            sized(text, 21, QFont::Bold)};
}

} // namespace

int Text::lines() const {
    return layout_->lineCount();
}

double Text::width(int line) const {
    return layout_->lineAt(line).naturalTextWidth() / magnification;
}

void Text::paint(QPainter& painter, int line, QPointF baseline) const {
    const QTextLine shaped = layout_->lineAt(line);
    shaped.draw(&painter, baseline * magnification - QPointF(0, shaped.ascent()));
}

Type::Type() : fonts_(faces_of(book_font("Linux Libertine O"), book_font("Linux Biolinum O"), 14)), leading_(1.14) {}

Type::Type(const QFont& font) : fonts_(faces_of(font, font, 12)), leading_(1.42) {}

Text Type::line(std::string_view text, Face face) {
    std::string key = std::string(1, static_cast<char>(face)).append(text);
    if (const auto found = shaped_.find(key); found != shaped_.end())
        return found->second;
    if (shaped_.size() > most_shaped)
        shaped_.clear();
    return shaped_.emplace(std::move(key), shape(to_qt(text).replace('\n', ' '), face, endless_line)).first->second;
}

Text Type::wrapped(std::string_view text, Face face, double width, std::string_view lead) {
    if (lead.empty() && !text.contains('\n'))
        if (Text whole = line(text, face); whole.lines() == 1 && whole.width() <= width)
            return whole;
    const QString bold = lead.empty() ? QString() : to_qt(lead) + "  ";
    return shape(bold + to_qt(text), face, width, bold.size());
}

Text Type::shortened(std::string_view text, Face face, double width) {
    const QString fitting =
        QFontMetricsF(font(face)).elidedText(to_qt(text).simplified(), Qt::ElideRight, width * Text::magnification);
    return line(fitting.toStdString(), face);
}

double Type::line_height(Face face) const {
    return font(face).pixelSize() / Text::magnification * leading_;
}

double Type::baseline(Face face) const {
    return line_height(face) / 2 + font(face).pixelSize() / Text::magnification * 0.31;
}

Text Type::shape(const QString& text, Face face, double width, qsizetype bold) const {
    auto layout =
        std::make_shared<QTextLayout>(QString(text).replace('\n', QChar::LineSeparator).replace('\t', ' '), font(face));
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    if (bold > 0) {
        QTextCharFormat format;
        format.setFontWeight(QFont::Bold);
        layout->setFormats({{0, static_cast<int>(bold), format}});
    }
    layout->beginLayout();
    for (QTextLine next = layout->createLine(); next.isValid(); next = layout->createLine())
        next.setLineWidth(width * Text::magnification);
    layout->endLayout();
    return Text(std::move(layout));
}

} // namespace chariot::paint
