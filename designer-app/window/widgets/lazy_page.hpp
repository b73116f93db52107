#pragma once

#include "window/widgets/page.hpp"

#include <QLayout>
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
            // A layout that is set while its widget is being shown would wait for the next resize.
            layout()->activate();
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
