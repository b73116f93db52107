<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="The Night Delivery" tl="3">
  <description>Eight reindeer, one night and a long list of addresses.</description>
  <body volume="50" spokes="12" runners="true" wheel-height="24" colour="#b3282d"/>
  <armour floor="wood" front="wood" sides="wood"/>
  <fittings>
    <fitting id="seat"/>
    <fitting id="flight-enchantment"/>
    <fitting id="speed-enchantment" count="3"/>
    <extra name="Harness bells" weight="4" price="60"/>
    <extra name="Sack of parcels" weight="120" price="2500"/>
  </fittings>
  <team harness="collar">
    <animal id="reindeer" count="8"/>
  </team>
  <crew>
    <character name="Old Nicholas" age="old" chin="bearded" role="driver" st="12" dx="12" iq="14" ht="13" weight="260">
      <trait id="animal-empathy"/>
      <trait id="absolute-timing"/>
      <trait id="honesty"/>
      <skill id="charioteer" points="16"/>
      <skill id="animal-handling" points="6"/>
      <skill id="carpentry" points="8"/>
      <skill id="detect-lies" points="10"/>
      <item id="cloth-suit"/>
      <item id="cloth-cap"/>
    </character>
  </crew>
</chariot>
