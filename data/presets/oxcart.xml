<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Old Patience" tl="1">
  <description>It brings the grain, the tents and the spare wheels, a day or two behind everyone else.</description>
  <body chassis="oxcart" spokes="0" wheel-height="42"/>
  <team harness="yoke">
    <animal id="ox" count="2"/>
  </team>
  <crew>
    <character name="Dunna" role="driver" st="11" dx="10" iq="11" ht="12" weight="160" wage="150">
      <skill id="animal-handling" points="8"/>
      <skill id="teamster" points="4"/>
      <skill id="charioteer" points="2"/>
      <skill id="carpentry" points="2"/>
      <item id="goad"/>
      <item id="knife"/>
    </character>
  </crew>
  <cargo>
    <item name="Sack of barley" count="16" price="15" weight="50"/>
  </cargo>
</chariot>
