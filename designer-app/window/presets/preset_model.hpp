#pragma once

#include <chariot/io/presets.hpp>

#include "stats/totals.hpp"

#include <QAbstractListModel>
#include <QFutureWatcher>
#include <QImage>

#include <map>

namespace chariot::window {

/// The presets and then a bare chariot. Each is read when it is first seen.
class PresetModel : public QAbstractListModel {
    Q_OBJECT

public:
    PresetModel(Edition edition, QObject* parent);
    ~PresetModel() override;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    /// The drawings serve for both.
    void set_edition(Edition edition);
    [[nodiscard]] const Evaluated& subject(const QModelIndex& index) const;
    /// Null until another thread has drawn it, so that the window need not wait for them all before it opens.
    [[nodiscard]] QImage picture(const QModelIndex& index, QSize size, double ratio);

private:
    [[nodiscard]] static Evaluated read(const std::vector<Preset>& all, std::size_t row, Edition edition);
    void stop_drawing();

    Edition edition_;
    std::vector<Preset> presets_ = presets();
    mutable std::map<std::size_t, Evaluated> subjects_;
    QSize pixels_;
    QFutureWatcher<QImage> pictures_;
};

} // namespace chariot::window
