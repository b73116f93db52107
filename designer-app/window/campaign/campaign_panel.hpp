#pragma once

#include "window/widgets/document_view.hpp"

#include <QModelIndex>

class QLabel;
class QLineEdit;
class QListView;

namespace chariot::window {

class CampaignActions;
class CampaignModel;

/// The list of everything in the file, from which things are chosen and arranged.
class CampaignPanel : public DocumentView {
    Q_OBJECT

public:
    CampaignPanel(Document& document, const CampaignActions& actions, QWidget* parent = nullptr);

    void focus_list();
    void focus_filter();
    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 34, 400}; }

protected:
    void refresh() override;

private:
    void repaint_if_changed();
    [[nodiscard]] QModelIndexList selected_rows() const;
    void take_selection();

    CampaignModel* model_;
    QLineEdit* filter_;
    QListView* list_;
    QLabel* hint_;
    /// What the rows in sight said when they were last painted.
    QVariantList seen_;
    bool following_ = false;
    /// While a letter of a new name goes in, the filter must not take its row away.
    bool renaming_ = false;
};

} // namespace chariot::window
