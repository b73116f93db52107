#pragma once

#include "core/batch.hpp"

#include <QObject>

#include <thread>

namespace chariot::window {

/// Runs one batch at a time away from the window's thread. Nothing more is heard of one that is stopped.
class BatchThread : public QObject {
public:
    /// What to do with a result, back on the window's thread.
    using Ending = std::function<void()>;

    /// The batch's `progress` is also called on the window's thread.
    void start(Batch batch, std::function<Ending(const Batch&)> work);
    void stop();
    [[nodiscard]] bool running() const { return thread_.joinable(); }

private:
    /// Counts batches, so that late word from an abandoned one is ignored.
    int edition_ = 0;
    std::jthread thread_;
};

} // namespace chariot::window
