#pragma once

#include <QRectF>
#include <QString>

#include <string_view>
#include <vector>

namespace chariot::test {

struct PdfWord {
    QString text;
    QRectF box;
};

struct PdfPage {
    QSizeF size;
    std::vector<PdfWord> words{};
    /// The words, with a space after each.
    QString text{};
};

/// What another program finds in a PDF.
[[nodiscard]] std::vector<PdfPage> pdf_pages(std::string_view bytes);

} // namespace chariot::test
