<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Glory of the Blues" tl="2">
  <description>Four thoroughbreds abreast and a basket to stand in. The knife is for cutting free of the reins.</description>
  <body volume="20" spokes="8" wheel-height="26" style="roman" colour="#35609c"/>
  <team harness="yoke">
    <animal id="racing-horse" count="4"/>
  </team>
  <crew>
    <character name="Aulus Celer" role="driver" st="11" dx="14" iq="11" ht="11" weight="135" wage="3000">
      <trait id="combat-reflexes"/>
      <trait id="luck"/>
      <trait id="glory-hound"/>
      <skill id="charioteer" points="16"/>
      <skill id="whip" points="2"/>
      <skill id="knife" points="1"/>
      <skill id="animal-handling" points="2"/>
      <skill id="acrobatics" points="1"/>
      <item id="whip"/>
      <item id="knife"/>
      <item id="leather-helm"/>
      <item id="leather-torso"/>
    </character>
  </crew>
</chariot>
