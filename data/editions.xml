<?xml version="1.0" encoding="UTF-8"?>
<!-- What it takes to move a file between editions, beyond the ids that the two catalogues share. Basis: house. -->
<editions version="1">
  <!-- An animal's ST in each, to interpolate between. -->
  <strength fourth="15" third="25"/>
  <strength fourth="18" third="30"/>
  <strength fourth="21" third="35"/>
  <strength fourth="22" third="40"/>
  <strength fourth="24" third="50"/>
  <strength fourth="25" third="60"/>
  <strength fourth="27" third="80"/>

  <!-- The PD that armour of at least this DR gets in third edition. A shield's PD is its DB and one more. -->
  <armour dr="1" pd="1"/>
  <armour dr="2" pd="2"/>
  <armour dr="3" pd="3"/>
  <armour dr="5" pd="4"/>

  <!-- A third-edition trait whose bonus takes another trait in fourth. -->
  <gift trait="animal-empathy" brings="animal-friend" level="4"/>
</editions>
