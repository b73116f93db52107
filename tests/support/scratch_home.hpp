#pragma once

#include <QTemporaryDir>

namespace chariot::test {

/// Keeps settings and recovery copies away from the user's own, and windows off the screen. Make it before the app.
class ScratchHome {
public:
    ScratchHome();

private:
    QTemporaryDir folder_;
};

} // namespace chariot::test
