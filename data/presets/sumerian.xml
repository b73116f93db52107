<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Thunder of Lagash" tl="1">
  <description>A slow, narrow wagon on four solid wheels, with a tall breastwork and four asses that would rather be elsewhere.</description>
  <body volume="35" wheels="4" spokes="0" wheel-height="28" style="sumerian"/>
  <armour floor="wood" front="hide" sides="hide"/>
  <team harness="yoke">
    <animal id="onager" count="4" war-trained="true"/>
  </team>
  <crew>
    <character name="Ur-Zababa" role="driver" st="12" dx="11" iq="11" ht="11" wage="350">
      <trait id="stubbornness"/>
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="6"/>
      <skill id="whip" points="1"/>
      <item id="whip"/>
      <item id="cloth-cap"/>
    </character>
    <character name="Lugal-kitun" role="warrior" st="12" dx="12" iq="10" ht="11" wage="500">
      <trait id="status" level="1"/>
      <trait id="bad-temper"/>
      <skill id="chariot-warrior" points="4"/>
      <skill id="spear-throwing" points="4"/>
      <skill id="spear" points="2"/>
      <skill id="axe-mace" points="2"/>
      <item id="axe"/>
      <item id="javelin" count="2"/>
      <item id="leather-torso"/>
      <item id="pot-helm"/>
    </character>
  </crew>
  <cargo>
    <item id="quiver"/>
    <item id="javelin" count="8"/>
  </cargo>
</chariot>
