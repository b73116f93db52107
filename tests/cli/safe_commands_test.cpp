#include "support/command.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class SafeCommandsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view campaign = R"(<campaign version="1">
<house-rules><fault id="curse" name="Jinx" part="body" move="-3"/><fault id="bees" move="-2"/></house-rules>
<chariot><body volume="30"/><condition><fault id="curse" hidden="true"/><fault id="bees"/></condition></chariot>
</campaign>)";

    Shell shell_;

private Q_SLOTS:
    void initTestCase() {
        shell_.write("gm.xml", campaign);
        QCOMPARE(shell_("chariot new egyptian | chariot export - --member Menna -o menna.gcs && ln gm.xml hard.xml && "
                        "ln -s gm.xml soft.xml")
                     .status,
                 0);
    }

    void no_output_lands_on_an_input() {
        for (const char* line :
             {"import menna.gcs --rules gm.xml -o gm.xml", "market --seed 1 --rules gm.xml -o ./gm.xml",
              "suggest --rules gm.xml -o hard.xml", "export - -o gm.xml < gm.xml", "export soft.xml --for gm -o gm.xml",
              "stats gm.xml >> gm.xml"}) {
            const ProgramRun outcome = shell_(QString("chariot ") + line);
            QVERIFY2(outcome.status == 2 && outcome.err.contains("read as input"), line);
            QCOMPARE(shell_.read("gm.xml"), campaign);
        }
    }

    void rules_for_unfound_faults_go_only_to_the_gm() {
        for (const QString line :
             {"chariot list faults --rules gm.xml", "chariot import menna.gcs --rules gm.xml -o -"}) {
            const ProgramRun outcome = shell_(line);
            QVERIFY(outcome.out.contains("bees") && !outcome.out.contains("Jinx"));
            CHECK_CONTAINS(shell_(line + " --for gm").out, "Jinx");
        }
    }

    void a_limit_on_file_size_is_an_error_and_leaves_nothing() {
        const ProgramRun outcome =
            shell_("mkdir small && cd small && (ulimit -f 1; chariot new zhou -o z.xml); echo $?; ls -A");
        QCOMPARE(outcome.out, "2\n");
        CHECK_CONTAINS(outcome.err, "File too large");
    }

    void check_sees_a_listing_that_cannot_be_priced() {
        shell_.write("lot.xml", R"(<campaign version="1"><house-rules><fitting id="seat" move="20"/></house-rules>
<market><listing asking="1"><chariot><body volume="30"/><fittings><fitting id="seat" count="9000"/></fittings></chariot>
</listing></market></campaign>)");
        const ProgramRun outcome = shell_("chariot check lot.xml");
        QCOMPARE(outcome.status, 1);
        CHECK_CONTAINS(outcome.out, "[too-large]");
        CHECK_CONTAINS(shell_("chariot stats lot.xml").out, "too large to hold");
    }

    void a_web_page_holds_each_drawing_once() {
        QCOMPARE(shell_("chariot new zhou celtic zhou -o war.xml && chariot export war.xml -o war.html").status, 0);
        const QString page = QString::fromStdString(shell_.read("war.html"));
        QCOMPARE(page.count("<svg"), 6);
        QCOMPARE(page.count("<use href=\"#drawing-"), 2);
        QCOMPARE(page.count("id=\"drawing-"), 4);
    }
};

CHARIOT_SUITE(SafeCommandsTest)

} // namespace chariot::test

#include "safe_commands_test.moc"
