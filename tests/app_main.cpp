#include "support/scratch_home.hpp"
#include "support/suite.hpp"
#include "window/shell/application.hpp"

int main(int argc, char** argv) {
    const chariot::test::ScratchHome home;
    const chariot::window::Application application(argc, argv);
    return chariot::test::run_suites();
}
