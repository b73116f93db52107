#include "support/scratch_home.hpp"
#include "support/suite.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    const chariot::test::ScratchHome home;
    const QApplication application(argc, argv);
    return chariot::test::run_suites();
}
