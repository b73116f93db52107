#include "art.hpp"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <cmath>

namespace chariot::paint {
namespace {

/// Keeps the paths that Qt SVG paints, so that they can be recoloured, measured and hit-tested.
class ShapeRecorder final : public QPaintDevice, private QPaintEngine {
public:
    explicit ShapeRecorder(Outline& outline) : QPaintEngine(AllFeatures), outline_(outline) {}

    QPaintEngine* paintEngine() const override { return const_cast<ShapeRecorder*>(this); }

private:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            // Every element is rendered at its own size, so no other measure of the device matters.
            return 72;
        }
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    void drawPath(const QPainterPath& path) override {
        const QTransform transform = state->transform();
        Shape shape{transform.map(path), {}, {}, 0};
        if (state->brush().style() != Qt::NoBrush) {
            shape.fill = state->brush().color();
            shape.fill.setAlphaF(static_cast<float>(state->opacity()));
        }
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush) {
            shape.line = pen.color();
            shape.line_width = pen.widthF() * std::sqrt(std::abs(transform.determinant()));
        }
        if (!shape.fill.isValid() && !shape.line.isValid())
            return;

        // Qt SVG paints an element's fill and then its line.
        auto& shapes = outline_.shapes;
        if (!shapes.empty() && !shapes.back().line.isValid() && !shape.fill.isValid() &&
            shapes.back().path == shape.path) {
            shape.fill = shapes.back().fill;
            shapes.pop_back();
        }
        outline_.bounds |= shape.path.boundingRect();
        shapes.push_back(std::move(shape));
    }

    Outline& outline_;
};

} // namespace

Art::Art(const QString& file_name) {
    QFile file(file_name);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray text = file.readAll();
    QSvgRenderer renderer(text);
    for (QXmlStreamReader reader(text); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement || !reader.attributes().hasAttribute("id"))
            continue;
        const QString id = reader.attributes().value("id").toString();
        ShapeRecorder recorder(outlines_[id.toStdString()]);
        QPainter painter(&recorder);
        renderer.render(&painter, id, renderer.boundsOnElement(id));
    }
}

const Art& Art::named(std::string_view file) {
    const std::string name(file);
    // QPainterPath fills caches inside its const members, so threads cannot share one.
    thread_local std::map<std::string, Art> loaded;
    auto found = loaded.find(name);
    if (found == loaded.end())
        found = loaded.emplace(name, Art(QStringLiteral(":/art/%1.svg").arg(QString::fromStdString(name)))).first;
    return found->second;
}

const Outline& Art::operator[](std::string_view id) const {
    static const Outline nothing;
    const auto found = outlines_.find(id);
    return found == outlines_.end() ? nothing : found->second;
}

} // namespace chariot::paint
