<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Swallow of Mitanni" tl="1">
  <description>The two-horse archery chariot of the Bronze Age, as the fourth edition lists it.</description>
  <body chassis="light-chariot" spokes="4" wheel-height="36" style="egyptian"/>
  <team harness="yoke">
    <animal id="pony" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Artatama" role="driver" st="10" dx="12" iq="11" ht="11" weight="140" wage="400">
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="4"/>
      <skill id="chariot-warrior" points="1"/>
      <skill id="knife" points="1"/>
      <item id="knife"/>
      <item id="cloth-torso"/>
    </character>
    <character name="Shattiwaza" role="warrior" st="11" dx="13" iq="10" ht="11" weight="155">
      <trait id="combat-reflexes"/>
      <skill id="chariot-warrior" points="4"/>
      <skill id="bow" points="8"/>
      <skill id="axe-mace" points="2"/>
      <item id="composite-bow"/>
      <item id="hatchet"/>
      <item id="leather-torso"/>
      <item id="leather-helm"/>
    </character>
  </crew>
  <cargo>
    <item id="quiver" count="2"/>
    <item id="arrow" count="30"/>
  </cargo>
</chariot>
