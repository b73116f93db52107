<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Promenade Mark IV" tl="9">
  <description>An open two-seater for the colonist who has everything, drawn by a robot that also does the garden.</description>
  <body volume="40" spokes="5" wheel-height="32" colour="#3c8fb5"/>
  <armour floor="laminate" front="laminate" sides="laminate"/>
  <fittings>
    <fitting id="seat" count="2"/>
    <extra name="Lamps and instruments" weight="6" price="1200"/>
  </fittings>
  <team harness="power-hitch">
    <animal id="draft-robot"/>
  </team>
  <crew>
    <character name="Imani Okoro" sex="woman" role="driver" st="10" dx="12" iq="13" ht="10" weight="135">
      <trait id="status" level="2"/>
      <skill id="charioteer" points="4"/>
      <skill id="merchant" points="4"/>
      <item id="cloth-suit"/>
    </character>
    <character name="Teodor Vance" role="passenger" st="10" dx="10" iq="12" ht="10" weight="165">
      <trait id="luck"/>
      <skill id="fast-talk" points="4"/>
      <item id="cloth-suit"/>
    </character>
  </crew>
</chariot>
