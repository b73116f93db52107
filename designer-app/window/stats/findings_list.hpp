#pragma once

#include <chariot/core/finding.hpp>

#include <QWidget>

#include <vector>

#include "core/wording.hpp"

class QLabel;
class QVBoxLayout;

namespace chariot::window {

/// A design's findings, each a link to its field.
class FindingsList : public QWidget {
    Q_OBJECT

public:
    explicit FindingsList(QWidget* parent = nullptr);

    void set_findings(std::vector<Finding> findings, Units units);

Q_SIGNALS:
    void chosen(const chariot::Finding& finding);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        QWidget* widget;
        QLabel* icon;
        QLabel* words;
    };

    void add_row();
    void show_rows();

    std::vector<Finding> findings_;
    Units units_ = Units::imperial;
    std::vector<Row> rows_;
    QVBoxLayout* layout_;
    QLabel* none_;
};

} // namespace chariot::window
