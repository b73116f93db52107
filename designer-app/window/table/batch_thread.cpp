#include "window/table/batch_thread.hpp"

namespace chariot::window {

void BatchThread::start(Batch batch, std::function<Ending(const Batch&)> work) {
    stop();
    const auto post = [this, edition = edition_](const Ending& call) {
        QMetaObject::invokeMethod(this, [this, edition, call] {
            if (edition == edition_)
                call();
        });
    };
    batch.progress = [post, show = batch.progress](int done) { post([show, done] { show(done); }); };
    stop_ = batch.stop = std::make_shared<std::atomic<bool>>(false);
    thread_ = std::async(std::launch::async, [this, post, batch, work = std::move(work)] {
        Ending ending;
        try {
            ending = work(batch);
        } catch (...) {
            ending = [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
        }
        post([this, ending] {
            stop();
            ending();
        });
    });
}

void BatchThread::stop() {
    if (running()) {
        *stop_ = true;
        thread_.wait();
    }
    thread_ = {};
    ++edition_;
}

} // namespace chariot::window
