#include "support/pdf.hpp"

#include "support/samples.hpp"

#include <QXmlStreamReader>

namespace chariot::test {

std::vector<PdfPage> pdf_pages(std::string_view bytes) {
    const auto ran = run_program("pdftotext", {"-bbox", "-", "-"}, bytes);
    if (ran.status != 0)
        throw std::runtime_error("pdftotext failed: " + ran.err);
    std::vector<PdfPage> pages;
    QXmlStreamReader xml(QString::fromStdString(ran.out));
    const auto number = [&](const char* name) { return xml.attributes().value(name).toDouble(); };
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"page") {
            pages.push_back({{number("width"), number("height")}});
        } else if (xml.name() == u"word") {
            const QRectF box(QPointF(number("xMin"), number("yMin")), QPointF(number("xMax"), number("yMax")));
            pages.back().text += pages.back().words.emplace_back(PdfWord{xml.readElementText(), box}).text + " ";
        }
    }
    return pages;
}

} // namespace chariot::test
