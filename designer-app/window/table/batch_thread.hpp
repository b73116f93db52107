#pragma once

#include "core/batch.hpp"

#include <QObject>

#include <future>

namespace chariot::window {

/// Runs one batch at a time away from the window's thread. Nothing more is heard of one that is stopped.
class BatchThread : public QObject {
public:
    /// What to do with a result, back on the window's thread.
    using Ending = std::function<void()>;

    BatchThread() = default;
    ~BatchThread() override { stop(); }
    Q_DISABLE_COPY_MOVE(BatchThread)

    /// The batch's `progress` is also called on the window's thread.
    void start(Batch batch, std::function<Ending(const Batch&)> work);
    void stop();
    [[nodiscard]] bool running() const { return thread_.valid(); }

private:
    /// Counts batches, so that late word from an abandoned one is ignored.
    int edition_ = 0;
    std::shared_ptr<std::atomic<bool>> stop_;

    std::future<void> thread_;
};

} // namespace chariot::window
