<?xml version="1.0" encoding="UTF-8"?>
<chariot version="1" name="The Magistrate’s Runabout" tl="2">
  <description>Sound planking, one seat and a steady pair: what a person of means takes to town.</description>
  <body volume="35" spokes="8"/>
  <armour floor="wood" front="wood" sides="wood"/>
  <fittings>
    <fitting id="seat"/>
  </fittings>
  <team harness="yoke">
    <animal id="saddle-horse" count="2"/>
  </team>
  <crew>
    <character name="Davos" role="driver" st="10" dx="11" iq="11" ht="10" wage="250">
      <skill id="charioteer" points="4"/>
      <skill id="animal-handling" points="6"/>
      <skill id="teamster" points="2"/>
      <skill id="carpentry" points="1"/>
      <item id="whip"/>
      <item id="knife"/>
    </character>
    <character name="Kleinias" role="passenger" st="10" dx="10" iq="13" ht="10" weight="175">
      <trait id="status" level="2"/>
      <trait id="literacy"/>
      <trait id="greed"/>
      <skill id="merchant" points="4"/>
      <skill id="detect-lies" points="4"/>
      <skill id="fast-talk" points="2"/>
      <skill id="knife" points="0.5"/>
      <item id="knife"/>
    </character>
  </crew>
</chariot>
