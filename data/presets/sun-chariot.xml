<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Daybreak" tl="2">
  <description>Four winged horses and a cab of shining gold. Not to be lent to the children.</description>
  <body volume="25" spokes="12" wheel-height="42" style="roman" colour="#e0a52e"/>
  <armour floor="celestial-gold" front="celestial-gold" sides="celestial-gold"/>
  <fittings>
    <fitting id="speed-enchantment" count="2"/>
  </fittings>
  <team harness="yoke">
    <animal id="winged-horse" count="4"/>
  </team>
  <crew>
    <character name="Hyperion" age="young" role="driver" st="14" dx="15" iq="13" ht="14" weight="170">
      <trait id="absolute-timing"/>
      <trait id="acute-vision" level="5"/>
      <skill id="charioteer" points="24"/>
      <skill id="animal-handling" points="4"/>
      <skill id="whip" points="2"/>
      <item id="whip"/>
    </character>
  </crew>
</chariot>
