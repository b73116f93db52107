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
    /// Of adverts, it is those on the shortlist, or all of them.
    enum class Of : std::uint8_t { chariots, adverts };

    CompareView(Document& document, Output& output, Of of = Of::chariots);

protected:
    void refresh() override;

private:
    [[nodiscard]] Picks compared() const;
    [[nodiscard]] sheet::Comparison comparison_in(const Snapshot& snapshot) const;

    Of of_;
    /// The row that the columns are in order of.
    std::optional<std::size_t> sorted_by_;
    ComparisonModel* model_;
    QLabel* note_;
};

} // namespace chariot::window
