<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="The Lady’s Wain" tl="2">
  <description>Two grey cats the size of ponies draw it, when they are in the mood.</description>
  <body volume="25" spokes="8" style="celtic" colour="#4a6ea0"/>
  <armour floor="wood" front="wicker" sides="wicker"/>
  <fittings>
    <extra name="Amber inlay" weight="2" price="900"/>
  </fittings>
  <team harness="yoke">
    <animal id="giant-cat" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Sigrun" sex="woman" role="driver" st="11" dx="14" iq="13" ht="12" weight="140">
      <trait id="animal-empathy"/>
      <trait id="charisma" level="3"/>
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="8"/>
      <skill id="spear" points="4"/>
      <item id="spear"/>
      <item id="leather-torso"/>
    </character>
  </crew>
</chariot>
