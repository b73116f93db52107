#include "window/fight/field_view.hpp"

#include "fight/players_view.hpp"
#include "paint/portrait.hpp"
#include "paint/strings.hpp"
#include "window/fight/piece_text.hpp"
#include "window/table/piece_art.hpp"
#include "window/widgets/look.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numbers>

namespace chariot::window {
namespace {

constexpr double farthest_scale = 0.3;
constexpr double closest_scale = 120;

QColor colour_of_ground(Ground ground) {
    static constexpr std::array<QRgb, 5> colours{0xB4C28A, 0x94966A, 0xE0CFA6, 0x6F675C, 0x8DB8CC};
    return {colours.at(static_cast<std::size_t>(ground))};
}

// Yards across a hex: one where there is room, or else a round number.
int hex_yards(double scale) {
    for (const int yards : {1, 5, 10, 50})
        if (yards * scale >= 12)
            return yards;
    return 100;
}

void paint_hexes(QPainter& painter, QPointF origin, double across, QSize size) {
    const double side = across / std::numbers::sqrt3;
    const QPointF first(std::fmod(origin.x(), across) - (2 * across), std::fmod(origin.y(), 3 * side) - (6 * side));
    QList<QLineF> lines;
    for (int row = 0; first.y() + (row * 1.5 * side) < size.height() + side; ++row) {
        for (int column = 0; first.x() + (column * across) < size.width() + across; ++column) {
            const QPointF centre = first + QPointF((column + ((row % 2) / 2.0)) * across, row * 1.5 * side);
            const QPointF top = centre - QPointF(0, side);
            const QPointF shoulder = centre + QPointF(across / 2, -side / 2);
            lines << QLineF(top, shoulder) << QLineF(top, shoulder - QPointF(across, 0))
                  << QLineF(shoulder, shoulder + QPointF(0, side));
        }
    }
    painter.setPen(QPen(QColor(40, 45, 15, 34), 0));
    painter.drawLines(lines);
}

} // namespace

FieldView::FieldView() {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

bool FieldView::is_on_show(const fight::Scene& scene, const fight::Target& piece) const {
    return !(piece.is_fighter() ? scene.fighter(piece.piece).gone : scene.car(piece.piece).gone) &&
           (!is_for_players() || is_seen(scene, piece));
}

void FieldView::fit() {
    const std::optional<fight::Scene> scene = shown();
    if (!scene)
        return;
    QRectF all;
    for (const int who : scene->fighters()) {
        const fight::Pose pose = scene->pose_of(who);
        const double room = 5 + (scene->speed_of(who) * 0.6);
        const fight::Spot at = pose.at + (fight::ahead(pose.heading) * (scene->speed_of(who) * 0.6));
        if (scene->is_up(who) && is_on_show(*scene, fight::torso_of(who)))
            all |= QRectF(at.x - room, at.y - room, 2 * room, 2 * room);
    }
    fitted_ = true;
    if (all.isEmpty())
        return;
    scale_ = std::clamp(0.9 * std::min(width() / all.width(), (height() - 24) / all.height()), farthest_scale, 30.0);
    centre_ = {all.center().x(), all.center().y()};
    update();
}

// The view moves only when it must, so that a piece stays where the eye left it.
void FieldView::follow() {
    update();
    const std::optional<fight::Scene> scene = shown();
    const int who = scene ? scene->fight.turn : fight::nobody;
    if (who == fight::nobody || !is_on_show(*scene, fight::torso_of(who)))
        return;
    const fight::Spot at = scene->pose_of(who).at;
    if (const std::pair turn(scene->fight.second, who);
        std::exchange(followed_, turn) != turn && !QRectF(rect()).adjusted(20, 20, -20, -40).contains(point_of(at)))
        centre_ = at;
}

fight::Spot FieldView::spot_at(QPointF point) const {
    const QPointF off = (point - QRectF(rect()).center()) / scale_;
    return centre_ + fight::Spot{off.x(), off.y()};
}

std::optional<fight::Target> FieldView::piece_at(const fight::Scene& scene, QPointF point) const {
    std::optional<fight::Target> nearest;
    double least = 0;
    const auto consider = [&](const fight::Target& target, QPointF at, double radius) {
        if (const double away = QLineF(point, at).length();
            away < radius && (!nearest || away < least) && is_on_show(scene, target)) {
            nearest = target;
            least = away;
        }
    };
    for (const int who : scene.fighters())
        if (!scene.station(who).is_harnessed() && !scene.station(who).is_in_cab())
            consider(fight::torso_of(who), point_of(scene.pose_of(who).at), disc_radius() + 2);
    for (const int car : scene.cars()) {
        const fight::Car& one = scene.car(car);
        const auto along = [&](int heading, double yards) {
            return QPointF(fight::ahead(heading).x, fight::ahead(heading).y) * yards * piece_scale();
        };
        if (!one.is_mount())
            consider({fight::HitLocation::body, car}, point_of(one.pose.at), 1.4 * piece_scale());
        for (double across = (1.0 - static_cast<double>(one.team.size())) / 2; const int animal : one.team)
            consider(fight::torso_of(animal),
                     point_of(one.pose.at) + along(one.pose.heading, one.is_mount() ? 1 : scene.outfit(car).lead) +
                         along(one.pose.heading + 6, 0.8 * across++),
                     1.4 * piece_scale());
    }
    return nearest;
}

bool FieldView::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const std::optional<fight::Scene> scene = help != nullptr ? shown() : std::nullopt;
    if (!scene)
        return QWidget::event(event);
    const std::optional<fight::Target> target = piece_at(*scene, help->pos());
    QToolTip::showText(help->globalPos(),
                       target ? plain_tooltip(PieceText(*scene, is_for_players()).summary(*target)) : QString(), this);
    return true;
}

void FieldView::resizeEvent(QResizeEvent* /*event*/) {
    if (const std::optional<fight::Scene> scene = shown(); fitted_ && scene && scene->fight.second == 1)
        fit();
}

void FieldView::pan(QPointF pixels) {
    centre_ = centre_ - fight::Spot{pixels.x() / scale_, pixels.y() / scale_};
    fitted_ = false;
    update();
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    pan(event->position() - std::exchange(pressed_, event->position()));
}

void FieldView::zoom(double times, QPointF about) {
    const fight::Spot held = spot_at(about);
    scale_ = std::clamp(scale_ * times, farthest_scale, closest_scale);
    pan(about - point_of(held));
}

void FieldView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int up = static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down);
    if (right != 0 || up != 0)
        pan(QPointF(-right, up) * 60);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25, QRectF(rect()).center());
    else if (key == Qt::Key_F)
        fit();
    else
        QWidget::keyPressEvent(event);
}

void FieldView::paint_ground(QPainter& painter, const fight::Fight& fight) {
    const auto wanted =
        std::tuple(centre_, scale_, size() * devicePixelRatioF(), fight.ground, fight.patches, fight.backdrop);
    if (std::exchange(ground_for_, wanted) == wanted)
        return painter.drawPixmap(0, 0, ground_);
    if (const SharedPicture& picture = fight.backdrop.picture; backdrop_.first != picture)
        backdrop_ = {picture, picture.base64
                                  ? paint::picture_image(*picture.base64, paint::backdrop_side).value_or(QImage())
                                  : QImage()};
    ground_ = QPixmap(size() * devicePixelRatioF());
    ground_.setDevicePixelRatio(devicePixelRatioF());
    ground_.fill(colour_of_ground(fight.ground));
    QPainter fresh(&ground_);
    fresh.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const QImage& image = backdrop_.second; !image.isNull()) {
        QRectF area({}, QSizeF(image.size()) * (fight.backdrop.yards.to_double() * scale_ / image.width()));
        area.moveCenter(point_of({}));
        fresh.drawImage(area, image);
        // Painted ground only tints a picture, and the players see the picture alone.
        fresh.setOpacity(is_for_players() ? 0 : 0.45);
    }
    fresh.setPen(Qt::NoPen);
    for (const fight::Patch& patch : *fight.patches) {
        const auto paint_with = [&](const QBrush& brush) {
            fresh.setBrush(brush);
            fresh.drawEllipse(point_of(patch.at), patch.radius * scale_, patch.radius * scale_);
        };
        paint_with(colour_of_ground(patch.ground));
        if (patch.ground == Ground::rough || patch.ground == Ground::obstacle)
            paint_with({colour_of_ground(patch.ground).darker(135),
                        patch.ground == Ground::rough ? Qt::Dense7Pattern : Qt::DiagCrossPattern});
    }
    fresh.setOpacity(1);
    paint_hexes(fresh, point_of({}), hex_yards(scale_) * scale_, size());
    fresh.end();
    painter.drawPixmap(0, 0, ground_);
}

void FieldView::paint_legend(QPainter& painter, const fight::Fight& fight) const {
    const int line = painter.fontMetrics().height() + 6;
    painter.fillRect(0, height() - line, width(), line, QColor(250, 246, 232, 225));
    QPointF at(12, height() - (line / 2.0));
    const auto swatch = [&](const QColor& colour, const QString& words) {
        painter.fillRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), colour);
        painter.setPen(map_ink);
        painter.drawText(QRectF(at + QPointF(9, 0), QSizeF()), Qt::AlignVCenter | Qt::TextDontClip, words);
        at.rx() += painter.fontMetrics().horizontalAdvance(words) + 26;
    };
    for (int side = 0; side < std::ssize(fight.sides); ++side)
        if (std::ranges::any_of(fight.fighters, [&](const fight::Fighter& one) {
                return one.side == side && !(one.hidden && is_for_players());
            }))
            swatch(side_colour(side),
                   painter.fontMetrics().elidedText(to_qt(fight.sides[static_cast<std::size_t>(side)]).simplified(),
                                                    Qt::ElideRight, 90));
    for (const auto& [ground, words] : {std::pair{Ground::rough, tr("rough")},
                                        {Ground::road, tr("road")},
                                        {Ground::obstacle, tr("obstacle")},
                                        {Ground::water, tr("water")}})
        if (fight.ground == ground || std::ranges::count(*fight.patches, ground, &fight::Patch::ground) > 0)
            swatch(colour_of_ground(ground), words);
    at.rx() -= 12;
    swatch(Qt::transparent, tr("Grid: %1 yd").arg(hex_yards(scale_)));
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<fight::Scene> scene = shown();
    if (!scene)
        return;
    QPainter painter(this);
    paint_ground(painter, scene->fight);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont small = font();
    small.setPixelSize(11);
    small.setBold(true);
    painter.setFont(small);
    paint_pieces(painter, *scene);
    paint_over(painter, *scene);
    small.setBold(false);
    painter.setFont(small);
    paint_legend(painter, scene->fight);
}

} // namespace chariot::window
