#pragma once

#include "window/widgets/document_view.hpp"

class QLabel;

namespace chariot::window {

class FigureView;
class FindingsList;
class Gauge;

/// The live figures of whatever is in focus.
class StatPanel : public DocumentView {
    Q_OBJECT

public:
    explicit StatPanel(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 49, 400}; }

    /// Whether a chariot's current crew member takes its place.
    void follow_crew(bool on);

Q_SIGNALS:
    void finding_chosen(const chariot::Finding& finding);

protected:
    void refresh() override;

private:
    void show_chariot(const Evaluated& subject);
    void show_gauges(const Stats& stats);
    void show_character(const CrewStats& member);
    void show_animal(const Animal& animal);
    void show_campaign();
    void show_selection(bool person);

    bool follows_crew_ = false;
    /// It stands above what scrolls.
    FigureView* points_;
    FigureView* selection_;

    FigureView* headline_;
    Gauge* budget_;
    Gauge* load_;
    Gauge* burden_;
    FindingsList* findings_;
    FigureView* details_;
};

} // namespace chariot::window
