#pragma once

#include "window/widgets/page.hpp"

#include <QWidget>

#include <functional>

namespace chariot::window {

/// Holds a view that is made when it is first shown or asked for, so that starting pays for no unopened tab.
template <class View>
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<View*()> make) : make_(std::move(make)) {}

    View& view() {
        if (view_ == nullptr) {
            view_ = make_();
            fill(this, view_);
            view_->show();
        }
        return *view_;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { view(); }

private:
    std::function<View*()> make_;
    View* view_ = nullptr;
};

} // namespace chariot::window
