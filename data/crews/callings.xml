<?xml version="1.0" encoding="UTF-8"?>
<!--
  Templates for quick crews. Every figure here is our own.

  A calling starts from what <common> holds. Flaws are taken until there are `least-points` to spend. Of those,
  `attributes` and `traits` are the most per cent that go on each, and skills get the rest. A `share` is relative
  to the others of its kind, and a skill with none only takes up odd points. One <choice> is made from each <kit>,
  among those that suit the points (`from`, `to`), the `tl` and the `styles`. The skill of a weapon or shield is
  learned with its kit's share. A kit that is not `essential` is left behind if it is too heavy.
-->
<callings version="1">
  <common least-points="20" most-flaws="2" attributes="62" traits="18" least-skills="8"
          least-weight="125" most-weight="160" weight-per-st="4" weight-spread="15">
    <flaw id="overconfidence"/>
    <flaw id="impulsiveness"/>
    <flaw id="stubbornness"/>
    <flaw id="bad-temper"/>
    <flaw id="honesty"/>
    <flaw id="truthfulness"/>
    <flaw id="glory-hound"/>
    <flaw id="greed"/>
    <trait id="combat-reflexes"/>
    <trait id="fit"/>
    <trait id="luck"/>
    <trait id="alertness" most="3"/>
    <trait id="fearlessness" most="3"/>
    <trait id="military-rank" most="2"/>
    <skill id="leatherworking"/>
    <skill id="merchant"/>
    <skill id="fast-talk"/>
    <skill id="carpentry"/>
    <skill id="detect-lies"/>
    <skill id="leadership"/>
  </common>

  <calling id="driver" role="driver" wage="200" wage-per-point="4">
    <attribute id="dx" share="10"/>
    <attribute id="iq" share="6"/>
    <attribute id="ht" share="4"/>
    <attribute id="st" share="3"/>
    <trait id="animal-empathy"/>
    <trait id="absolute-timing"/>
    <trait id="daredevil"/>
    <trait id="danger-sense"/>
    <trait id="peripheral-vision"/>
    <skill id="charioteer" share="40"/>
    <skill id="animal-handling" share="18"/>
    <skill id="tactics" share="8"/>
    <skill id="chariot-warrior" share="5"/>
    <skill id="veterinary" share="4"/>
    <kit share="4" essential="true">
      <choice><item id="whip"/></choice>
    </kit>
    <kit share="3">
      <choice><item id="knife"/></choice>
      <choice from="25"><item id="javelin" count="2"/></choice>
      <choice from="75" tl="1"><item id="shortsword"/></choice>
    </kit>
    <kit>
      <choice to="75"><item id="cloth-torso"/></choice>
      <choice from="25"><item id="leather-torso"/></choice>
      <choice from="100"><item id="leather-suit"/></choice>
    </kit>
    <kit>
      <choice to="50"><item id="cloth-cap"/></choice>
      <choice from="25"><item id="leather-helm"/></choice>
    </kit>
  </calling>

  <calling id="archer" role="warrior" wage="150" wage-per-point="4">
    <attribute id="dx" share="10"/>
    <attribute id="st" share="6"/>
    <attribute id="ht" share="4"/>
    <attribute id="iq" share="2"/>
    <trait id="acute-vision" most="4"/>
    <trait id="perfect-balance"/>
    <trait id="danger-sense"/>
    <trait id="status" most="3"/>
    <skill id="chariot-warrior" share="22"/>
    <skill id="tactics" share="4"/>
    <skill id="jumping" share="2"/>
    <kit share="45" essential="true">
      <choice to="25"><item id="short-bow"/><item id="quiver"/><item id="arrow" count="20"/></choice>
      <choice from="15" to="75"><item id="bow"/><item id="quiver"/><item id="arrow" count="20"/></choice>
      <choice from="50" tl="1"><item id="composite-bow"/><item id="quiver" count="2"/><item id="arrow" count="30"/></choice>
    </kit>
    <kit share="8">
      <choice to="75"><item id="knife"/></choice>
      <choice from="25" tl="1"><item id="shortsword"/></choice>
      <choice from="25"><item id="axe"/></choice>
    </kit>
    <kit>
      <choice to="50"><item id="cloth-torso"/></choice>
      <choice from="25"><item id="leather-torso"/></choice>
      <choice from="75" tl="1"><item id="scale-torso"/></choice>
      <choice from="75"><item id="leather-suit"/></choice>
    </kit>
    <kit>
      <choice to="25"><item id="cloth-cap"/></choice>
      <choice from="15"><item id="leather-helm"/></choice>
      <choice from="75" tl="1"><item id="pot-helm"/></choice>
    </kit>
  </calling>

  <calling id="spearman" role="warrior" wage="120" wage-per-point="4">
    <attribute id="dx" share="9"/>
    <attribute id="st" share="9"/>
    <attribute id="ht" share="5"/>
    <attribute id="iq" share="1"/>
    <trait id="perfect-balance"/>
    <trait id="high-pain-threshold"/>
    <trait id="toughness"/>
    <trait id="daredevil"/>
    <trait id="status" most="3"/>
    <skill id="chariot-warrior" share="28"/>
    <skill id="jumping" share="3"/>
    <skill id="acrobatics" share="3"/>
    <skill id="tactics" share="3"/>
    <kit share="36" essential="true">
      <choice><item id="long-spear"/></choice>
      <choice to="50"><item id="spear"/></choice>
      <choice styles="chinese" tl="1"><item id="glaive"/></choice>
      <choice styles="celtic sumerian"><item id="spear"/><item id="javelin" count="3"/></choice>
    </kit>
    <kit share="8">
      <choice to="50"><item id="knife"/></choice>
      <choice from="25" tl="1"><item id="shortsword"/></choice>
      <choice from="25"><item id="axe"/></choice>
      <choice from="75" tl="2"><item id="broadsword"/></choice>
    </kit>
    <kit>
      <choice to="25"><item id="cloth-torso"/></choice>
      <choice from="15"><item id="leather-torso"/></choice>
      <choice from="50"><item id="leather-suit"/></choice>
      <choice from="75" tl="1"><item id="bronze-breastplate"/></choice>
      <choice from="75" tl="1"><item id="scale-torso"/></choice>
    </kit>
    <kit>
      <choice><item id="leather-helm"/></choice>
      <choice from="50" tl="1"><item id="pot-helm"/></choice>
    </kit>
  </calling>

  <calling id="shield-bearer" role="warrior" wage="100" wage-per-point="3">
    <attribute id="dx" share="8"/>
    <attribute id="st" share="7"/>
    <attribute id="ht" share="7"/>
    <attribute id="iq" share="2"/>
    <trait id="high-pain-threshold"/>
    <trait id="toughness"/>
    <trait id="peripheral-vision"/>
    <trait id="danger-sense"/>
    <trait id="strong-will" most="2"/>
    <skill id="chariot-warrior" share="20"/>
    <skill id="charioteer" share="6"/>
    <skill id="jumping" share="2"/>
    <kit share="36" essential="true">
      <choice><item id="large-shield"/></choice>
      <choice><item id="medium-shield"/></choice>
    </kit>
    <kit share="14" essential="true">
      <choice to="75"><item id="javelin" count="2"/></choice>
      <choice><item id="spear"/></choice>
      <choice from="25" tl="1"><item id="shortsword"/></choice>
      <choice from="25"><item id="mace"/></choice>
    </kit>
    <kit>
      <choice to="25"><item id="cloth-torso"/></choice>
      <choice from="15"><item id="leather-torso"/></choice>
      <choice from="75"><item id="leather-suit"/></choice>
      <choice from="75" tl="1"><item id="bronze-breastplate"/></choice>
    </kit>
    <kit>
      <choice><item id="leather-helm"/></choice>
      <choice from="50" tl="1"><item id="pot-helm"/></choice>
    </kit>
  </calling>
</callings>
