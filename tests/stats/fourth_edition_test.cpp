#include "crew_sheet/fourth_edition_section.hpp"
#include "stats/vehicle_line.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

namespace chariot::test {

class FourthEditionTest : public QObject {
    Q_OBJECT

    static std::string line_of(std::string_view children) {
        return sheet::fourth_edition_text(evaluated(design(children, "tl='1'"), builtin_rules()));
    }

private Q_SLOTS:
    // Fourth edition's own is 22, 0/2, 11c, 4/9, 0.29, 0.2, +1, 1+1, 1. This is 215 lb empty, whose cube root is 5.99.
    void a_light_chariot_lands_near_the_book() {
        QCOMPARE(line_of("<armour floor='leather' front='wicker' sides='wicker'/><team><animal id='line-horse' "
                         "count='2'/></team><crew><place role='driver'/><place/></crew>"),
                 "TL 1, ST/HP 24, Hnd/SR 0/2, HT 11c, Move 4/9, LWt 0.33, Load 0.23, SM +1, Occ 1+1, DR 1, Range F, "
                 "Cost $387, Locations 2DE2W");
    }

    // 325 lb of body and wheels, 102 of wood and 120 of yoke make 547, and three places take it past 1,000.
    void a_heavy_cart_handles_worse_and_is_steadier() {
        CHECK_CONTAINS(line_of("<body volume='50' wheels='4'/><armour floor='wood' front='wood'/><team><animal "
                               "id='onager' count='4'/></team><crew><place role='driver'/><place/><place/></crew>"),
                       "ST/HP 33, Hnd/SR -3/4, HT 11c, Move 3/7, LWt 0.65, Load 0.38, SM +2, Occ 1+2, DR 3/0");
    }

    void a_whole_cube_is_not_rounded_down_and_no_team_is_no_move() {
        const std::string line = line_of("<fittings><extra name='Ballast' weight='81' price='0'/></fittings>");
        CHECK_CONTAINS(line, "ST/HP 24");
        CHECK_CONTAINS(line, "Move 0/0");
        CHECK_CONTAINS(line, "Locations E2W");
    }

    void it_is_marked_as_ours_and_follows_house_rules() {
        const Evaluated usual = evaluated(preset("egyptian"), builtin_rules());
        QCOMPARE(vehicle_line(usual).hp.basis, Basis::house);
        CHECK_CONTAINS(sheet::fourth_edition_section(usual, Units::imperial).aside.text, "conversion");
        CHECK_CONTAINS(line_of("<house-rules><constant id='fourth-ht' value='12'/></house-rules>"), "HT 12c†");
    }
};

CHARIOT_SUITE(FourthEditionTest)

} // namespace chariot::test

#include "fourth_edition_test.moc"
