<?xml version="1.0" encoding="UTF-8"?>
<!-- A stock body is a published vehicle, whose price and weight include its harness. Its volume is nominal. -->
<rules version="2">
  <chassis id="built" name="Built to order" price="0" weight="0" share="0.65" basis="house"/>
  <chassis id="straddle-car" name="Straddle car" tl="1" price="165" weight="40" load="200" volume="20" wheels="2" dr="0" share="0.65" handling="0" stability="2" ht="12" size="1" look="straddle" basis="supplement" basis-of="weight:house volume:house share:house"/>
  <chassis id="light-chariot" name="Light chariot" tl="1" price="330" weight="60" load="400" volume="30" wheels="2" dr="1" share="0.65" handling="1" stability="1" ht="11" size="1" material="wicker" look="cab" basis="supplement" basis-of="weight:house volume:house share:house"/>
  <chassis id="heavy-chariot" name="Heavy chariot" tl="1" price="660" weight="180" load="600" volume="45" wheels="2" dr="2" share="0.5" handling="0" stability="2" ht="11" size="2" material="wood" look="cab" basis="supplement" basis-of="weight:house volume:house share:house"/>
  <chassis id="battle-car" name="Battle car" tl="2" price="250" weight="40" load="400" volume="30" wheels="2" dr="1" share="0.7" handling="2" stability="1" ht="11" size="1" material="wicker" look="open" basis="supplement" basis-of="weight:house volume:house share:house"/>
  <chassis id="oxcart" name="Oxcart" tl="1" price="340" weight="600" load="1200" volume="70" wheels="2" dr="2" share="0.15" handling="-3" stability="3" ht="11" size="1" material="wood" look="cart" basis="supplement" basis-of="weight:house volume:house share:house"/>
  <chassis id="wagon" name="Wagon" tl="3" price="680" weight="680" load="1000" volume="90" wheels="4" dr="2" share="0.65" handling="-3" stability="4" ht="12" size="2" material="wood" look="cart" basis="supplement" basis-of="weight:house volume:house share:house"/>
</rules>
