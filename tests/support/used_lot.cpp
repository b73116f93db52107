#include "support/used_lot.hpp"

namespace chariot::test {

Campaign used_lot() {
    return read_xml(R"(<campaign version="1" purse="3500">
  <roster><character name="Menna">
    <skill id="carpentry" level="12"/><skill id="charioteer" level="12"/>
    <skill id="detect-lies" level="12"/><skill id="merchant" level="12"/>
  </character></roster>
  <market name="Huy's Yard" dealer="Huy">
    <secrets honesty="crooked" merchant="12" fast-talk="12" seed="424242"/>
    <listing asking="4000">
      <chariot name="Quail">
        <body volume="30"/>
        <condition>
          <fault id="cracked-axle" hidden="true"/><fault id="two-wrecks" hidden="true"/><fault id="pledged" hidden="true"/>
        </condition>
        <team>
          <animal id="line-horse" name="Fig"><condition><fault id="spavin" hidden="true"/></condition></animal>
          <animal id="line-horse" name="Leek"/>
        </team>
        <crew><place role="driver"/></crew>
      </chariot>
      <secrets lowest="3000"><note>The goat knows.</note></secrets>
    </listing>
  </market>
</campaign>)")
        .value()
        .campaign;
}

} // namespace chariot::test
