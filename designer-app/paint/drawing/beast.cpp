#include "beast.hpp"

#include "texture.hpp"

namespace chariot::paint {
namespace {

Palette coat_palette(const Subject& subject, const Beast& beast, float shade) {
    // A black coat can only be told from its neighbour by being lighter.
    const QColor toward = beast.coat.lightnessF() < 0.3F ? pigment::pale_wood : pigment::ink;
    return {blend(beast.coat, toward, shade), subject.palette.accent, subject.palette.skin};
}

} // namespace

void add_beast(Scene& scene, const Subject& subject, const Beast& beast, const Art& art, const QTransform& placement,
               float shade) {
    const Palette palette = coat_palette(subject, beast, shade);
    const auto guide = [&](std::string_view id) { return placement.map(art[id].path()); };
    scene.begin(Part{PartKind::team, beast.index});
    scene.add(art["figure"], placement, palette);

    if (const auto& barding = beast.barding) {
        scene.begin(Part{PartKind::barding, beast.index});
        add_surface(scene, guide(barding->look == "apron" ? "apron" : "blanket"), *barding);
        if (barding->look == "scale")
            add_surface(scene, guide("neck"), *barding);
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
                     const QTransform& placement, float shade) {
    scene.begin(Part{PartKind::team, beast.index});
    scene.add(art["wings"], placement, coat_palette(subject, beast, shade));
}

} // namespace chariot::paint
