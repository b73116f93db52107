#include "paint/drawing/plate.hpp"

#include "paint/drawn.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace chariot::test {

class PlateTest : public QObject {
    Q_OBJECT

    using View = paint::View;

    static QImage plate_image(const paint::Plate& plate, const QRect& target) {
        QImage image(target.size() + QSize(40, 40), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        plate.paint(painter, target);
        painter.end();
        return image;
    }

private Q_SLOTS:
    void the_views_share_a_scale_and_keep_apart_inside_the_target() {
        std::vector<Chariot> designs = extreme_designs();
        designs.push_back(preset("egyptian"));
        for (const Chariot& chariot : designs) {
            const paint::Plate plate(chariot, builtin_rules());
            const qreal ratio =
                drawing_of(chariot, View::side).bounds().width() / drawing_of(chariot, View::top).bounds().width();
            for (const QRect target : {QRect(20, 20, 520, 120), QRect(20, 20, 200, 300)}) {
                const QRectF side = plate.frame(View::side, target);
                const QRectF top = plate.frame(View::top, target);
                QVERIFY(!side.intersects(top));
                QCOMPARE(side.width() / top.width(), ratio);
                QVERIFY(target.adjusted(-1, -1, 1, 1).contains(inked_box(plate_image(plate, target))));
            }
        }
    }

    void a_tall_target_stacks_the_views() {
        const paint::Plate plate(preset("egyptian"), builtin_rules());
        const QRectF wide(0, 0, 620, 200);
        const QRectF tall(0, 0, 300, 400);
        QVERIFY(plate.frame(View::side, wide).right() < plate.frame(View::top, wide).left());
        QVERIFY(plate.frame(View::side, tall).bottom() < plate.frame(View::top, tall).top());
    }

    void a_click_reaches_either_view() {
        const paint::Plate plate(preset("personal"), builtin_rules());
        const QRectF target(0, 0, 620, 200);
        // Both points are on the near horse's barrel.
        for (const auto& [view, down] : {std::pair(View::side, 0.5), {View::top, 0.75}}) {
            const QRectF frame = plate.frame(view, target);
            const QPointF point = frame.topLeft() + QPointF(frame.width() * 0.6, frame.height() * down);
            QVERIFY(plate.part_at(point, target) == Part(PartKind::team, 0));
        }
        QVERIFY(!plate.part_at({619, 1}, target));
    }

    void the_scale_bar_follows_the_units() {
        const QRect target(20, 20, 520, 120);
        QVERIFY(plate_image({preset("biga"), builtin_rules(), Units::metric}, target) !=
                plate_image({preset("biga"), builtin_rules()}, target));
    }

    void a_two_horse_plate_adds_little_to_a_pdf() {
        const paint::Plate plate(preset("egyptian"), builtin_rules());
        const auto size_of = [&](int pages) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QPdfWriter pdf(&buffer);
            pdf.setResolution(72);
            QPainter painter(&pdf);
            for (int page = 0; page < pages; ++page) {
                plate.paint(painter, {0, 0, 520, 120});
                pdf.newPage();
            }
            painter.end();
            return buffer.size();
        };
        QVERIFY(size_of(2) - size_of(1) < 30'000);
    }
};
CHARIOT_SUITE(PlateTest)

} // namespace chariot::test

#include "plate_test.moc"
