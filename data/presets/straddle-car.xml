<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Dust of Eshnunna" tl="1">
  <description>A messenger sits astride the pole of this Sumerian runabout, with no cab at all.</description>
  <body chassis="straddle-car" spokes="0" wheel-height="28" style="sumerian"/>
  <team harness="yoke">
    <animal id="donkey"/>
  </team>
  <crew>
    <character name="Ilum-bani" role="driver" st="10" dx="11" iq="11" ht="11" weight="140" wage="200">
      <skill id="charioteer" points="4"/>
      <skill id="animal-handling" points="2"/>
      <skill id="spear-throwing" points="2"/>
      <skill id="area-knowledge" points="1"/>
      <item id="javelin" count="2"/>
      <item id="waterskin"/>
    </character>
  </crew>
</chariot>
