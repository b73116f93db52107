#include "window/widgets/typed_line.hpp"

#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/keywords.hpp"

#include <QRegularExpression>

namespace chariot::window {

TypedLine TypedLine::from(QString text) {
    // Takes a match off the text, unless it is all that there is.
    const auto take = [&text](const char* pattern) {
        const QRegularExpressionMatch match =
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text);
        if (!match.hasMatch() || match.capturedStart() == 0)
            return QStringList();
        const QStringList captured = match.capturedTexts();
        text = text.remove(match.capturedStart(), match.capturedLength()).simplified();
        return captured;
    };

    TypedLine line;
    if (const QStringList cost = take(R"(\s*\[\s*([-+]?[\d.,/ ]+)\]?)"); !cost.isEmpty())
        if (const auto read = attempt([&] { return parse_typed_amount(cost[1].toStdString(), false); }))
            line.points = read->as<Points>();
    if (const QStringList type = take(R"(\s(?:(st|dx|iq|ht|will|per|p|m)/)(vh|e|a|h)\b)"); !type.isEmpty()) {
        // Third edition writes P and M, for physical and mental.
        const std::string attribute = type[1].toLower().toStdString();
        line.type = {parse_keyword<Attribute>(attribute == "p"   ? "dx"
                                              : attribute == "m" ? "iq"
                                                                 : attribute,
                                              "attribute"),
                     static_cast<Difficulty>(QStringList{"e", "a", "h", "vh"}.indexOf(type[2].toLower()))};
    }
    if (const QStringList number = take(R"((?:\s*-|\s+[x×]?)\s*(\d{1,5})$)"); !number.isEmpty())
        line.number = number[1].toInt();
    if (const QStringList speciality = take(R"(\s*\(([^)]*)\)?$)"); !speciality.isEmpty())
        line.speciality = storable(speciality[1].toStdString());
    line.name = text.simplified();
    return line;
}

} // namespace chariot::window
