<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="The Long Road" tl="3">
  <description>A four-wheeled carrier behind two collared horses.</description>
  <body chassis="wagon" spokes="10" wheel-height="40" style="roman"/>
  <team harness="collar">
    <animal id="saddle-horse" count="2"/>
  </team>
  <crew>
    <character name="Marcia Vettia" role="driver" st="10" dx="11" iq="12" ht="11" weight="135" wage="250">
      <skill id="animal-handling" points="4"/>
      <skill id="teamster" points="4"/>
      <skill id="charioteer" points="4"/>
      <skill id="merchant" points="4"/>
      <skill id="whip" points="1"/>
      <item id="whip"/>
      <item id="knife"/>
      <item id="cloak"/>
    </character>
  </crew>
  <cargo>
    <item name="Amphora of oil" count="8" price="60" weight="80"/>
  </cargo>
</chariot>
