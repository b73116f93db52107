<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="Hope of the Greens" tl="2">
  <description>A two-horse racer with nothing on it that could be left off. Novices start here.</description>
  <body volume="20" spokes="8" wheel-height="26" style="roman" colour="#3f7d4e"/>
  <team harness="yoke">
    <animal id="racing-horse" count="2"/>
  </team>
  <crew>
    <character name="Crescens" role="driver" st="10" dx="13" iq="10" ht="11" weight="125" wage="600">
      <trait id="impulsiveness"/>
      <skill id="charioteer" points="8"/>
      <skill id="whip" points="2"/>
      <skill id="knife" points="1"/>
      <skill id="animal-handling" points="1"/>
      <item id="whip"/>
      <item id="knife"/>
      <item id="leather-helm"/>
      <item id="cloth-torso"/>
    </character>
  </crew>
</chariot>
