<?xml version="1.0" encoding="UTF-8"?>
<campaign version="2" name="A skirmish, saved as a blow lands">
  <fight going="rough" second="3" turn="0">
    <chariot name="Hawk" tl="2" side="Raiders">
      <body volume="40" wheels="2" spokes="6" reins-dr="2"/>
      <team harness="yoke">
        <animal id="pony" count="2"/>
      </team>
      <crew>
        <character name="Ibi" role="driver" st="11" dx="12" iq="10" ht="11">
          <skill id="charioteer" level="13"/>
          <item id="javelin" count="3"/>
        </character>
      </crew>
    </chariot>
    <character name="Arn" role="warrior" st="10" dx="12" iq="12" ht="12" side="Guards">
      <item id="spear"/>
    </character>
    <side>Raiders</side>
    <side>Guards</side>
    <car name="Hawk" x="4.5" y="-2" speed="6" driver="0" wounds="3" team-wounds="0 4"/>
    <fighter name="Ibi" force="0" car="0" x="4.5" y="-2" acted="true">
      <spent weapon="javelin" count="1"/>
    </fighter>
    <fighter name="Arn" side="1" x="12" y="1" wounds="2" computer="true"/>
    <patch x="20" y="5" radius="3" going="obstacle"/>
    <due ask="wound" at="1" amount="5"/>
    <line second="3" side="0" text="Ibi throws a javelin at Arn."/>
  </fight>
</campaign>
