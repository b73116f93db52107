#include "paint/web_page.hpp"

#include "paint/animal_picture.hpp"
#include "paint/drawing/picture.hpp"

#include <QRegularExpression>

namespace chariot::paint {

std::vector<std::string> PageDrawings::views_of(const sheet::Picture& picture) {
    const Evaluated& subject = *picture.subject;
    if (picture.kind == sheet::PictureKind::animal)
        return {embedded(QByteArray::fromStdString(animal_svg(subject.chariot, subject.rules)))};
    std::vector views{embedded(svg_picture(subject.chariot, subject.rules, View::side))};
    if (picture.kind != sheet::PictureKind::advert)
        views.push_back(embedded(svg_picture(subject.chariot, subject.rules, View::top)));
    return views;
}

std::string PageDrawings::embedded(const QByteArray& file) {
    // Qt restates the font and every default on each shape, and a drawing has no text.
    static const QRegularExpression needless(
        R"(\s(font-\w+="[^"]*"|\w+-opacity="1"|vector-effect="none")|\s(?=[<>"])|\n| (?=[CLM]-?\d))");
    const qsizetype start = file.indexOf("<g ");
    const std::string head = file.first(start).toStdString();
    const std::string shapes =
        QString::fromUtf8(file.sliced(start, file.lastIndexOf("</svg>") - start)).remove(needless).toStdString();
    const auto [known, is_new] = numbers_.try_emplace(shapes, numbers_.size());
    return is_new ? fmt::format("{}<g id=\"drawing-{}\">{}</g></svg>\n", head, known->second, shapes)
                  : fmt::format("{}<use href=\"#drawing-{}\"/></svg>\n", head, known->second);
}

} // namespace chariot::paint
