// Makes the pictures in the manual, from the real window and the real sheet.

#include "core/refusal.hpp"
#include "paint/pages.hpp"
#include "sheet/crew_sheet.hpp"
#include "support/scratch_home.hpp"
#include "window/shell/appearance.hpp"
#include "window/shell/main_window.hpp"
#include "window/shell/workspace.hpp"

#include <chariot/io/presets.hpp>

#include <QApplication>
#include <QPainter>
#include <QTest>

namespace chariot::screenshots {
namespace {

void keep(const QImage& image, const QString& name) {
    if (!image.convertToFormat(QImage::Format_RGB888)
             .save(CHARIOT_SOURCE_DIR "/docs/images/" + name + ".png", nullptr, 0))
        refuse("cannot write the picture {}", name.toStdString());
}

void keep_tab(window::MainWindow& window, const QString& title, const QString& name) {
    window::Workspace& tabs = window.workspace();
    for (int tab = 0; tab < tabs.count(); ++tab)
        if (tabs.tabText(tab) == title)
            tabs.setCurrentIndex(tab);
    QTest::qWait(100);
    keep(window.grab().toImage(), name);
}

QImage both_sides(const std::shared_ptr<const Evaluated>& subject) {
    const QSizeF paper(612, 792);
    const double scale = 1.25;
    QImage image((QSizeF(paper.width() * 2 + 18, paper.height() + 12) * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::lightGray);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(6, 6);
    paint::Type type;
    for (const paint::Page& page : paint::paginate(sheet::crew_sheet(subject, Units::imperial), paper, type)) {
        painter.fillRect(QRectF({}, paper), Qt::white);
        paint::paint_strips(painter, page);
        painter.translate(paper.width() + 6, 0);
    }
    return image;
}

void take_all() {
    window::set_appearance(window::Appearance::light);
    window::MainWindow window;
    window.resize(1280, 720);
    window.show();
    keep_tab(window, {}, "presets");
    window.start_with(require(load_preset("egyptian")));
    keep_tab(window, "Vehicle", "vehicle");
    keep(both_sides(window.document().chariot()), "sheet");
    window.document().select_member(1);
    keep_tab(window, "Crew", "crew");

    Campaign war;
    war.name = "Kadesh";
    for (const char* id : {"egyptian", "hittite", "mycenaean", "royal"})
        war.chariots.push_back(require(load_preset(id)));
    war.chariots[0].quantity = 50;
    war.chariots[1].quantity = 30;
    window.document().reset(window::Snapshot(Loaded{war}));
    keep_tab(window, "Compare", "campaign");
    war.house_rules = {{RuleKind::animal, "line-horse", false, {{"move", "15"}}}};
    window.document().reset(window::Snapshot(Loaded{war}));
    keep_tab(window, "House rules", "house-rules");
}

} // namespace
} // namespace chariot::screenshots

int main(int argc, char** argv) {
    const chariot::test::ScratchHome home;
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans", 9));
    chariot::screenshots::take_all();
}
