#include "files/condition_xml.hpp"

#include "files/design_reader.hpp"
#include "model/keywords.hpp"
#include "model/limits.hpp"
#include "model/validate.hpp"

namespace chariot {

Condition read_condition(const XmlElement& owner, const Rules& rules, bool of_animal) {
    const auto element = owner.child("condition");
    if (!element)
        return {};
    element->allow({"age", "wear"}, {"fault"});
    Condition condition{element->whole("age", limits::age).value_or(0),
                        element->choice<Wear>("wear").value_or(Wear::none)};
    element->each([&](const XmlElement& child) {
        child.allow({"id", "hidden"});
        condition.faults.push_back(
            {read_required_id(child, "id", RuleKind::fault, rules), child.flag("hidden").value_or(false)});
        child.check([&] { validate_fault(condition, condition.faults.size() - 1, rules, of_animal); });
    });
    return condition;
}

void write_condition(XmlOut owner, const Condition& condition) {
    if (condition == Condition())
        return;
    XmlOut out = owner.add("condition");
    out.set_unless("age", condition.age).set_unless("wear", keyword(condition.wear), keyword(Wear::none));
    for (const Fault& fault : condition.faults)
        if (XmlOut element = out.add("fault").set("id", fault.id); fault.hidden)
            element.set("hidden", "true");
}

} // namespace chariot
