#include "paint/drawing/picture.hpp"
#include "paint/drawn.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QStandardPaths>
#include <QXmlStreamReader>

namespace chariot::test {

class PictureTest : public QObject {
    Q_OBJECT

    using View = paint::View;

    /// The share of pixels that plainly differ, once both are shrunk enough to forgive smoothing.
    static double difference(const QImage& one, const QImage& other) {
        const auto shrunk = [&](const QImage& image) {
            return image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                .scaled(one.size() / 5, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage first = shrunk(one);
        const QImage second = shrunk(other);
        double unlike = 0;
        for (int y = 0; y < first.height(); ++y)
            for (int x = 0; x < first.width(); ++x) {
                const QRgb a = first.pixel(x, y);
                const QRgb b = second.pixel(x, y);
                unlike += std::abs(qGray(a) - qGray(b)) + std::abs(qAlpha(a) - qAlpha(b)) > 60 ? 1 : 0;
            }
        return unlike / (first.width() * first.height());
    }

private Q_SLOTS:
    void an_svg_is_sound_xml_whatever_the_name() {
        Chariot chariot = preset("egyptian");
        chariot.name = "</title> & \"戰車\"\x01";
        QXmlStreamReader reader(paint::svg_picture(chariot, builtin_rules(), View::side));
        QString title;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"title")
                title = reader.readElementText();
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QCOMPARE(title, QStringLiteral("</title> & \"戰車\""));
    }

    void an_svg_is_one_inch_to_the_foot() {
        const Chariot chariot = preset("hittite");
        QXmlStreamReader reader(paint::svg_picture(chariot, builtin_rules(), View::top));
        QVERIFY(reader.readNextStartElement());
        const QString width = reader.attributes().value("width").toString();
        QVERIFY(width.endsWith("mm"));
        // There is a margin of three inches at each end.
        const qreal feet = (drawing_of(chariot, View::top).bounds().width() + 6) / 12;
        QVERIFY(std::abs(width.chopped(2).toDouble() - feet * 25.4) < 0.2);
    }

    void another_program_shows_the_svg_as_the_png_is() {
        const QString rsvg = QStandardPaths::findExecutable("rsvg-convert");
        if (rsvg.isEmpty())
            QSKIP("rsvg-convert, from librsvg2-bin, is not installed");
        for (const char* id : {"sumerian", "assyrian", "peacock-car"})
            for (const View view : {View::side, View::top}) {
                const Chariot chariot = preset(id);
                const ProgramRun shown = run_program(
                    rsvg, {"--width", "1000"}, paint::svg_picture(chariot, rules_of(chariot), view).toStdString());
                QCOMPARE(shown.status, 0);
                const QImage ours = QImage::fromData(paint::png_picture(chariot, rules_of(chariot), view, 1000));
                const QImage theirs = QImage::fromData(QByteArray::fromStdString(shown.out));
                QVERIFY(!theirs.isNull());
                QVERIFY2(difference(ours, theirs) < 0.005, id);
            }
    }

    void a_png_has_the_size_asked_for_and_a_clear_margin() {
        const QImage image = QImage::fromData(paint::png_picture(preset("biga"), builtin_rules(), View::side, 500));
        QCOMPARE(image.width(), 500);
        QVERIFY(image.rect().adjusted(5, 5, -5, -5).contains(inked_box(image)));
        QCOMPARE(image.text("Title").toStdString(), preset("biga").name);
    }
};
CHARIOT_SUITE(PictureTest)

} // namespace chariot::test

#include "picture_test.moc"
