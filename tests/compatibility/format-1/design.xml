<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Heron of the Delta" tl="1" quantity="3">
  <description>A marsh patrol's chariot, "mended &amp; re-mended".
Its wheels came from Çatal.</description>
  <house-rules>
    <material id="reed" new="true" name="Bundled reed" price="1.5" weight="0.5" pd="1" dr="2"/>
  </house-rules>
  <body volume="40" wheels="2" spokes="8" wheel-height="40" reins-dr="3" style="egyptian" colour="#3a6b5c" wounds="4" reins-wounds="1"/>
  <condition age="6" wear="heavy">
    <fault id="loose-rail"/>
    <fault id="cracked-axle" hidden="true"/>
  </condition>
  <armour floor="reed" front="reed" sides="reed"/>
  <fittings>
    <fitting id="slung-shield" count="2"/>
    <extra name="Heron standard" weight="3.5" price="42.25"/>
  </fittings>
  <team harness="yoke">
    <animal id="pony" count="2" name="Sedge" st="36" dx="11" iq="5" ht="15" move="14" war-trained="true" barding="felt" wounds="0 2">
      <condition age="7" wear="light">
        <fault id="old-campaigner"/>
      </condition>
    </animal>
  </team>
  <crew>
    <character name="Nefer" role="driver" st="11" dx="12" iq="10" ht="11" weight="140" budget="60" wage="350" wounds="1">
      <description>Knows every causeway.</description>
      <trait id="status" level="2"/>
      <trait id="luck" name="The river's favour" points="12"/>
      <trait name="Oath to the nomarch" points="-10"/>
      <skill id="charioteer" points="4"/>
      <skill id="spear" name="Fishing spear" level="12"/>
      <skill name="Boating" attribute="dx" difficulty="average" points="0.5"/>
      <item id="spear"/>
      <item id="sling"/>
      <item id="small-shield" name="Hide buckler" price="25" weight="6"/>
    </character>
    <place role="warrior" skill="13" wounds="2"/>
  </crew>
  <cargo>
    <item id="javelin" count="5"/>
    <item name="Waterskin" count="2" price="4" weight="8.25"/>
  </cargo>
</chariot>
