<?xml version="1.0" encoding="UTF-8"?>
<campaign version="2" name="The salt road" purse="410">
  <house-rules>
    <animal id="pony" miles="22"/>
    <fault id="lost-panel" new="true" name="Lost panel" part="panels" needs="mishap" worth="0.9"/>
  </house-rules>
  <chariot name="Quail" tl="2" weariness="1">
    <body volume="30" wheels="2" spokes="6" reins-dr="2"/>
    <condition age="4"><fault id="broken-wheel"/></condition>
    <team harness="yoke"><animal id="pony" count="2"/></team>
    <crew><place role="driver"/></crew>
  </chariot>
  <chariot name="Baggage" tl="2" weariness="0">
    <body volume="40" wheels="4" spokes="0" reins-dr="2"/>
    <team harness="yoke"><animal id="ox" count="2"/></team>
    <crew><place role="driver"/></crew>
  </chariot>
  <journey miles="80" terrain="hills" restock="3" travelled="7.8" days="1" stock="2">
    <rolled miles="8.3"/>
    <line>Day 1 ends: 7.8 miles made, 72.2 to go.</line>
  </journey>
  <ledger>
    <entry kind="purchase" what="Quail" amount="-2500">
      <bill asking="2800" market="Huy's Yard" seller="Huy" buyer="Menna">
        <chariot name="Quail" tl="2">
          <body volume="30" wheels="2" spokes="6" reins-dr="2"/>
          <team harness="yoke"><animal id="pony" count="2"/></team>
          <crew><place role="driver"/></crew>
        </chariot>
      </bill>
    </entry>
    <entry kind="sale" what="Radish" amount="600"><bill asking="600"><animal id="mule" name="Radish"/></bill></entry>
    <entry kind="repair" what="Loose handrail (Quail)" amount="-15"/>
    <entry kind="refit" what="Harness for Quail" amount="-150"/>
    <entry kind="wages" what="Month 1" amount="-300"/>
    <entry kind="supplies" what="Fodder for 3 days" amount="-105.75"/>
    <entry kind="other" what="Tolls" amount="-4"/>
  </ledger>
  <merged>00c0ffee00c0ffee</merged>
</campaign>
