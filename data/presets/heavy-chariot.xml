<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Bull of Carchemish" tl="1">
  <description>Four horses and three men, to break a line that archers have shaken.</description>
  <body chassis="heavy-chariot" spokes="8" wheel-height="44" style="assyrian"/>
  <team harness="yoke">
    <animal id="pony" count="4" war-trained="true"/>
  </team>
  <crew>
    <character name="Sangara" role="driver" st="11" dx="12" iq="11" ht="11" weight="150" wage="400">
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="4"/>
      <skill id="chariot-warrior" points="1"/>
      <skill id="whip" points="1"/>
      <item id="whip"/>
      <item id="leather-torso"/>
    </character>
    <character name="Katuwa" role="warrior" st="12" dx="12" iq="10" ht="11" weight="160">
      <skill id="chariot-warrior" points="4"/>
      <skill id="bow" points="8"/>
      <skill id="shortsword" points="2"/>
      <item id="composite-bow"/>
      <item id="shortsword"/>
      <item id="light-scale"/>
      <item id="leather-helm"/>
    </character>
    <character name="Suhi" role="warrior" st="12" dx="12" iq="10" ht="12" weight="160" wage="300">
      <skill id="chariot-warrior" points="2"/>
      <skill id="spear" points="4"/>
      <skill id="shield" points="4"/>
      <item id="spear"/>
      <item id="small-shield"/>
      <item id="leather-torso"/>
      <item id="leather-helm"/>
    </character>
  </crew>
  <cargo>
    <item id="quiver" count="2"/>
    <item id="arrow" count="30"/>
  </cargo>
</chariot>
