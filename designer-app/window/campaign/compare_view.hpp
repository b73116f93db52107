#pragma once

#include "crew_sheet/comparison.hpp"
#include "window/widgets/document_view.hpp"

class QLabel;

namespace chariot::window {

class ComparisonModel;
class Output;

/// The selected chariots side by side, or all of them, with the best of each row marked.
class CompareView : public DocumentView {
    Q_OBJECT

public:
    CompareView(Document& document, Output& output, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] Picks compared() const;
    [[nodiscard]] sheet::Comparison comparison_in(const Snapshot& snapshot) const;

    ComparisonModel* model_;
    QLabel* note_;
};

} // namespace chariot::window
