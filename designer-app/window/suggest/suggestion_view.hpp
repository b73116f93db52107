#pragma once

#include "core/format.hpp"
#include "paint/drawing/drawing.hpp"
#include "stats/totals.hpp"

#include <QWidget>

namespace chariot::window {

class FigureView;

/// The drawing and figures of the chosen answer.
class SuggestionView : public QWidget {
    Q_OBJECT

public:
    SuggestionView();

    void show_design(const Evaluated& subject, Units units);

private:
    class Portrait;

    Portrait* portrait_;
    FigureView* figures_;
};

} // namespace chariot::window
