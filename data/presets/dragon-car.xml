<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="The Quick Departure" tl="2">
  <description>A sorceress keeps it on the roof, harnessed, in case the wedding goes badly.</description>
  <body volume="30" spokes="6" style="aegean" colour="#5b2f4f"/>
  <armour floor="wood" front="reinforced" sides="reinforced"/>
  <team harness="yoke">
    <animal id="dragon" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Perseis" sex="woman" role="driver" st="10" dx="13" iq="16" ht="11" weight="130">
      <trait id="animal-empathy"/>
      <trait id="strong-will" level="3"/>
      <trait id="bloodlust"/>
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="6"/>
      <skill id="knife" points="2"/>
      <item id="whip"/>
      <item id="knife"/>
    </character>
  </crew>
</chariot>
