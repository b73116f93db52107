#include "files/journey_xml.hpp"

#include "model/keywords.hpp"
#include "model/limits.hpp"

namespace chariot {

Journey read_journey(const XmlElement& element) {
    element.allow({"miles", "terrain", "restock", "travelled", "days", "stock"}, {"rolled", "line"});
    element.need("miles");
    const Route usual;
    Journey journey{{element.whole("miles", limits::miles).value_or(usual.miles),
                     element.choice<Terrain>("terrain").value_or(usual.terrain),
                     element.whole("restock", limits::restock).value_or(usual.restock)},
                    element.exact<Number>("travelled", limits::miles_gone).value_or(Number()),
                    element.whole("days", limits::days).value_or(0),
                    element.whole("stock", limits::restock).value_or(0)};
    element.each([&](const XmlElement& child) {
        if (child.is("line"))
            return journey.log.push_back(child.content());
        child.allow({"miles"});
        child.need("miles");
        journey.today.push_back(child.exact<Number>("miles", limits::miles_gone).value_or(Number()));
    });
    return journey;
}

void write_journey(XmlOut out, const Journey& journey) {
    out.set("miles", journey.route.miles).set("terrain", keyword(journey.route.terrain));
    out.set("restock", journey.route.restock).set("travelled", journey.travelled);
    out.set("days", journey.days).set("stock", journey.stock);
    for (const Number miles : journey.today)
        out.add("rolled").set("miles", miles);
    for (const std::string& line : journey.log)
        out.add_text("line", line);
}

} // namespace chariot
