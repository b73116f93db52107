<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="The Rumbler" tl="2">
  <description>It crosses the sky behind two goats, which also serve as supper.</description>
  <body volume="35" spokes="0" wheel-height="40" style="celtic" colour="#9c3b2e"/>
  <armour floor="wood" front="reinforced" sides="reinforced"/>
  <fittings>
    <fitting id="flight-enchantment"/>
  </fittings>
  <team harness="yoke">
    <animal id="regenerating-goat" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Hallvard" chin="bearded" role="driver" st="18" dx="12" iq="9" ht="15" weight="240">
      <trait id="high-pain-threshold"/>
      <trait id="bad-temper"/>
      <skill id="charioteer" points="8"/>
      <skill id="chariot-warrior" points="4"/>
      <skill id="axe-mace" points="8"/>
      <item id="mace" name="War hammer"/>
      <item id="scale-torso"/>
      <item id="pot-helm"/>
    </character>
  </crew>
</chariot>
