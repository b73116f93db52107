<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Reaper of Cunaxa" tl="2">
  <description>One armoured driver, four horses and a great many blades, aimed once at a phalanx.</description>
  <body volume="30" spokes="10" wheel-height="44" style="persian"/>
  <armour floor="wood" front="wood" sides="wood"/>
  <fittings>
    <fitting id="wheel-scythes"/>
    <fitting id="fixed-spear" count="3"/>
  </fittings>
  <team harness="yoke">
    <animal id="line-horse" count="4" war-trained="true" barding="leather-apron"/>
  </team>
  <crew>
    <character name="Abradatas" role="driver" st="12" dx="13" iq="10" ht="12" weight="160" wage="800">
      <trait id="fearlessness" level="3"/>
      <trait id="daredevil"/>
      <trait id="overconfidence"/>
      <skill id="charioteer" points="8"/>
      <skill id="chariot-warrior" points="4"/>
      <skill id="jumping" points="2"/>
      <skill id="shortsword" points="1"/>
      <skill id="whip" points="1"/>
      <item id="whip"/>
      <item id="shortsword"/>
      <item id="scale-suit"/>
      <item id="pot-helm"/>
    </character>
  </crew>
</chariot>
