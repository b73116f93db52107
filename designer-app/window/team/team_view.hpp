#pragma once

#include "window/widgets/editor.hpp"

namespace chariot::window {

class DrawingView;
class LineList;

/// The harness and animals of the chariot in focus.
class TeamView : public Editor {
    Q_OBJECT

public:
    explicit TeamView(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* field_for(Part part, std::optional<FindingCode> reason) const;
    [[nodiscard]] DrawingView* drawing() const { return drawing_; }

private:
    void harness_spare(std::size_t animal);
    QLayout* line_fields(Form& line, std::size_t index);
    QWidget* roster_button();

    Lens<Team> team_;
    DrawingView* drawing_;
    QWidget* harness_;
    LineList* lines_;
    QWidget* add_ = nullptr;
};

} // namespace chariot::window
