#include "beast.hpp"

#include "texture.hpp"

namespace chariot::paint {
namespace {

Palette coat_palette(const Subject& subject, const Beast& beast, std::size_t depth) {
    const float shade = depth % 2 == 1 ? 0.17F : 0;
    // Ink does not show on a black coat, so its lines are pale, as if scratched through the glaze of a vase.
    const bool black = beast.coat.lightnessF() < 0.28F;
    return {blend(beast.coat, black ? pigment::pale_wood : pigment::ink, shade), subject.palette.accent,
            subject.palette.skin, black ? blend(beast.coat, pigment::pale_wood, 0.6F) : pigment::ink};
}

} // namespace

void add_beast(Scene& scene, const Subject& subject, const Beast& beast, const Art& art, const QTransform& placement,
               std::size_t depth) {
    const Palette palette = coat_palette(subject, beast, depth);
    const auto guide = [&](std::string_view id) { return placement.map(art[id].path()); };
    scene.begin(Part{PartKind::team, beast.index});
    scene.add(art["figure"], placement, palette);

    if (const auto& barding = beast.barding) {
        const Finish flat{"plain", barding->colour};
        const bool patterned = subject.team.size() <= most_patterned;
        scene.begin(Part{PartKind::barding, beast.index});
        add_surface(scene, guide(barding->look == "apron" ? "apron" : "blanket"),
                    patterned && depth == 0 ? *barding : flat);
        if (barding->look == "scale")
            add_surface(scene, guide("neck"), patterned ? *barding : flat);
    }

    scene.begin(Part{PartKind::harness});
    scene.add(art["bridle"], placement, palette);
    if (subject.harness == "collar") {
        scene.rod(guide("girth"), pigment::leather, 1.1);
        scene.rod(guide("breast"), pigment::leather, 3.6);
        scene.line(guide("breast"), pigment::gold, 0.7);
    } else {
        const bool rope = subject.harness == "rope";
        scene.rod(guide("girth"), rope ? pigment::rope : palette.accent, rope ? 0.7 : 1.2);
        scene.rod(guide("breast"), rope ? pigment::rope : palette.accent, rope ? 0.7 : 1.7);
    }
}

void add_beast_wings(Scene& scene, const Subject& subject, const Beast& beast, const Art& art,
                     const QTransform& placement, std::size_t depth) {
    scene.begin(Part{PartKind::team, beast.index});
    scene.add(art["wings"], placement, coat_palette(subject, beast, depth));
}

} // namespace chariot::paint
