<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Heron of the Delta" tl="1" quantity="3">
  <description>A marsh patrol's chariot, "mended &amp; re-mended".
Its wheels came from Çatal.</description>
  <house-rules>
    <material id="reed" new="true" name="Bundled reed" price="1.5" weight="0.5" pd="1" dr="2" />
  </house-rules>
  <body volume="40" wheels="2" spokes="8" wheel-height="40" reins-dr="3" style="egyptian" colour="#3a6b5c" wounds="4" reins-wounds="1" />
  <condition age="6" wear="heavy">
    <fault id="loose-rail" />
    <fault id="cracked-axle" hidden="true" />
  </condition>
  <armour floor="reed" front="reed" sides="reed" />
  <fittings>
    <fitting id="slung-shield" count="2" />
    <extra name="Heron standard" weight="3.5" price="42.25" />
  </fittings>
  <team harness="yoke">
    <animal id="pony" count="2" name="Sedge" st="36" dx="11" iq="5" ht="15" move="14" war-trained="true" barding="felt" wounds="0 2">
      <condition age="7" wear="light">
        <fault id="old-campaigner" />
      </condition>
    </animal>
  </team>
  <crew>
    <character name="Nefer" role="driver" st="11" dx="12" iq="10" ht="11" weight="140" budget="60" wage="350" wounds="1">
      <description>Knows every causeway.</description>
      <trait id="status" level="2" />
      <trait id="luck" name="The river's favour" points="12" />
      <trait name="Oath to the nomarch" points="-10" />
      <skill id="charioteer" points="4" />
      <skill id="spear" name="Fishing spear" level="12" />
      <skill name="Boating" attribute="dx" difficulty="average" points="0.5" />
      <item id="spear" />
      <item id="sling" />
      <item id="small-shield" name="Hide buckler" price="25" weight="6" />
    </character>
    <place role="warrior" skill="13" wounds="2" />
  </crew>
  <cargo>
    <item id="javelin" count="5" />
    <item name="Waterskin" count="2" price="4" weight="8.25" />
  </cargo>
  <derived name="Heron of the Delta" gear-price="75" cargo-price="158" total-price="15513.25" wages="350">
    <vehicle price="640.25" empty-weight="299.5" load="377" loaded-weight="676.5" max-load="360" ht="34" cargo-space="10" size-modifier="2" reins-dr="3" reins-ht="2">
      <floor material="Bundled reed" pd="1" dr="2" cover="-3" />
      <front material="Bundled reed" pd="1" dr="2" cover="-3" />
      <sides material="Bundled reed" pd="1" dr="2" cover="-3" />
      <part name="Body" price="80" weight="100" />
      <part name="Two wheels" price="20" weight="80" />
      <part name="Floor: Bundled reed" price="19.5" weight="6.5" />
      <part name="Front: Bundled reed" price="19.5" weight="6.5" />
      <part name="Sides: Bundled reed" price="39" weight="13" />
      <part name="Slung shield × 2" price="120" weight="30" />
      <part name="Heron standard" price="42.25" weight="3.5" />
      <part name="Yoke for 2" price="300" weight="60" />
      <fault id="loose-rail" name="Loose handrail" effect="Chariot Warrior -2" virtue="false" />
    </vehicle>
    <team price="14640" effective-st="54" burden="95.65" encumbrance="none" move="14" spare-weight="123.5" top-speed="28" acceleration="7" deceleration="10" manoeuvre-rating="0.25">
      <road burden="61.825" encumbrance="none" move="14" spare-weight="923.5" />
      <speeding-up rate="7" seconds="4" yards="28" />
      <stopping rate="10" seconds="2.8" yards="19.6" />
      <gait name="Walk" speed="4" turning-radius="5.9813" />
      <gait name="Trot" speed="7" turning-radius="18.3178" />
      <gait name="Canter" speed="11" turning-radius="45.2336" />
      <gait name="Gallop" speed="14" turning-radius="73.271" />
      <animal breed="Pony" name="Sedge" count="2" st="36" dx="11" iq="5" ht="15" move="14" dodge="7" war-trained="true" barding="Felt" pd="1" dr="1" price="7320">
        <fault id="old-campaigner" name="Wiser than the driver" effect="Charioteer +1, calming +2" virtue="true" />
      </animal>
    </team>
    <member name="Nefer" role="driver" st="11" dx="12" iq="10" ht="11" points="58.5" wage="350" gear-price="75" gear-weight="10.5" loaded-weight="150.5" encumbrance="none" basic-speed="5.75" move="5" dodge="5" dodge-with-pd="7" block="4" block-with-pd="6" shield-pd="2" thrust="1d-1" swing="1d+1">
      <head pd="0" dr="0" />
      <torso pd="0" dr="0" />
      <back pd="0" dr="0" />
      <limbs pd="0" dr="0" />
      <skill id="charioteer" name="Charioteer" learned="true" points="4" level="13" routine-only="false" />
      <skill id="spear" name="Fishing spear" learned="true" points="2" level="12" routine-only="false" />
      <skill id="boating" name="Boating" learned="true" points="0.5" level="10" routine-only="false" />
      <skill id="chariot-warrior" name="Chariot Warrior" learned="false" points="0" level="11" routine-only="false" />
      <trait name="Status" level="2" points="10" />
      <trait name="The river's favour" level="1" points="12" />
      <trait name="Oath to the nomarch" level="1" points="-10" />
      <attack weapon="Spear" usage="one hand" skill="spear" level="12" damage="1d+1" type="imp" min-reach="1" max-reach="1" parry="6" parry-with-pd="8" />
      <attack weapon="Spear" usage="two hands" skill="spear" level="12" damage="1d+2" type="imp" min-reach="1" max-reach="2" parry="6" parry-with-pd="6" />
      <attack weapon="Spear" usage="thrown" skill="spear-throwing" level="8" damage="1d+2" type="imp" snap-shot="11" accuracy="2" half-range="11" max-range="16.5" />
      <attack weapon="Sling" skill="sling" level="6" damage="1d+1" type="cr" snap-shot="12" accuracy="0" half-range="66" max-range="110" />
      <item name="Spear" count="1" price="40" weight="4" />
      <item name="Sling" count="1" price="10" weight="0.5" />
      <item name="Hide buckler" count="1" price="25" weight="6" />
    </member>
    <member role="warrior" st="10" dx="10" iq="10" ht="10" gear-price="0" gear-weight="0" loaded-weight="200" encumbrance="none" basic-speed="5" move="5" dodge="5" dodge-with-pd="5" shield-pd="0" thrust="1d-2" swing="1d">
      <head pd="0" dr="0" />
      <torso pd="0" dr="0" />
      <back pd="0" dr="0" />
      <limbs pd="0" dr="0" />
      <skill id="charioteer" name="Charioteer" learned="true" points="0" level="13" routine-only="false" />
      <skill id="chariot-warrior" name="Chariot Warrior" learned="true" points="0" level="13" routine-only="false" />
    </member>
    <item name="Javelin" count="5" price="150" weight="10" />
    <item name="Waterskin" count="2" price="8" weight="16.5" />
    <finding code="overloaded" severity="warning" part="body" message="The load is 17 lb over the most for this body. Enlarge the body, or carry less." />
  </derived>
</chariot>
