<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Hundred Eyes" tl="2">
  <description>A queen of heaven travels seated, shaded and looked at.</description>
  <body volume="25" spokes="8" style="aegean" colour="#2c7a78"/>
  <armour floor="celestial-gold" front="celestial-gold" sides="celestial-gold"/>
  <fittings>
    <fitting id="seat"/>
    <fitting id="parasol"/>
  </fittings>
  <team harness="yoke">
    <animal id="giant-peacock" count="2"/>
  </team>
  <crew>
    <character name="Basileia" sex="woman" role="driver" st="10" dx="13" iq="15" ht="12" weight="135">
      <trait id="status" level="6"/>
      <trait id="charisma" level="3"/>
      <trait id="bad-temper"/>
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="4"/>
      <skill id="detect-lies" points="6"/>
      <item id="whip"/>
    </character>
  </crew>
</chariot>
