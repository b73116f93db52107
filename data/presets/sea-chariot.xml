<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Foam Rider" tl="2">
  <description>A shell of a car that skims the swell behind a fish-tailed pair.</description>
  <body volume="25" spokes="8" style="roman" colour="#2f7f96"/>
  <armour floor="wood" front="leather" sides="leather"/>
  <fittings>
    <fitting id="water-enchantment"/>
  </fittings>
  <team harness="yoke">
    <animal id="sea-horse" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Glaukos" age="old" chin="bearded" role="driver" st="15" dx="13" iq="12" ht="14" weight="190">
      <trait id="perfect-balance"/>
      <trait id="bad-temper"/>
      <skill id="charioteer" points="8"/>
      <skill id="spear" points="8"/>
      <item id="long-spear" name="Trident" look="trident"/>
    </character>
  </crew>
</chariot>
