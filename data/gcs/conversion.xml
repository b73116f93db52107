<?xml version="1.0" encoding="UTF-8"?>
<!-- What it takes to read and write GCS files, which are fourth edition. -->
<gcs version="1">
  <!-- An animal's ST in each edition, to interpolate between. Basis: house. -->
  <strength fourth="15" third="25"/>
  <strength fourth="18" third="30"/>
  <strength fourth="21" third="35"/>
  <strength fourth="22" third="40"/>
  <strength fourth="24" third="50"/>
  <strength fourth="25" third="60"/>
  <strength fourth="27" third="80"/>

  <!-- Fourth-edition names for entries of our catalogue. Basis: house. -->
  <alias kind="skill" name="Teamster (Equines)" id="charioteer"/>
  <alias kind="skill" name="Driving (Chariot)" id="charioteer"/>
  <alias kind="skill" name="Thrown Weapon (Spear)" id="spear-throwing"/>
  <alias kind="trait" name="Rank (Military)" id="military-rank"/>
  <alias kind="item" name="Regular Bow" id="bow"/>
  <alias kind="item" name="Large Knife" id="knife"/>
  <alias kind="item" name="Shoulder Quiver" id="quiver"/>
  <alias kind="item" name="Hip Quiver" id="quiver"/>

  <!-- Traits that the scores already hold, or that everyone has. -->
  <implied name="Increased Strength"/>
  <implied name="Increased Dexterity"/>
  <implied name="Increased Intelligence"/>
  <implied name="Increased Health"/>
  <implied name="Decreased Strength"/>
  <implied name="Decreased Dexterity"/>
  <implied name="Decreased Intelligence"/>
  <implied name="Decreased Health"/>
  <implied name="Natural Attacks"/>

  <!-- A sheet is an animal's if a trait's name holds one of these, and its IQ is no higher than given. -->
  <animal-mark name="Domestic Animal" iq="100"/>
  <animal-mark name="Wild Animal" iq="100"/>
  <animal-mark name="Quadruped" iq="5"/>
  <animal-mark name="Horizontal" iq="5"/>
  <animal-mark name="No Fine Manipulators" iq="5"/>
  <animal-mark name="Hooves" iq="5"/>
  <animal-mark name="Enhanced Move" iq="5"/>
  <animal-mark name="Extra Legs" iq="5"/>

  <!-- The rest is the fourth edition's own, as GCS works it out. -->
  <attribute id="st" type="integer" name="ST" base="10" cost="10"/>
  <attribute id="dx" type="integer" name="DX" base="10" cost="20"/>
  <attribute id="iq" type="integer" name="IQ" base="10" cost="20"/>
  <attribute id="ht" type="integer" name="HT" base="10" cost="10"/>
  <attribute id="will" type="integer" name="Will" base="$iq" cost="5"/>
  <attribute id="fright_check" type="integer" name="Fright Check" base="$will" cost="2"/>
  <attribute id="per" type="integer" name="Per" base="$iq" cost="5"/>
  <attribute id="vision" type="integer" name="Vision" base="$per" cost="2"/>
  <attribute id="hearing" type="integer" name="Hearing" base="$per" cost="2"/>
  <attribute id="taste_smell" type="integer" name="Taste &amp; Smell" base="$per" cost="2"/>
  <attribute id="touch" type="integer" name="Touch" base="$per" cost="2"/>
  <attribute id="basic_speed" type="decimal" name="Basic Speed" base="($dx + $ht) / 4" cost="20"/>
  <attribute id="basic_move" type="integer" name="Basic Move" base="Math.floor($basic_speed)" cost="5"/>
  <attribute id="fp" type="pool" name="FP" base="$ht" cost="3"/>
  <attribute id="hp" type="pool" name="HP" base="$st" cost="2"/>

  <location id="eye" name="Eyes" slots="0" penalty="-9"/>
  <location id="skull" name="Skull" slots="2" penalty="-7" dr="2" armour="head"/>
  <location id="face" name="Face" slots="1" penalty="-5"/>
  <location id="leg" name="Right Leg" slots="2" penalty="-2" armour="suit"/>
  <location id="arm" name="Right Arm" slots="1" penalty="-2" armour="suit"/>
  <location id="torso" name="Torso" slots="2" penalty="0" armour="suit torso torso-front"/>
  <location id="groin" name="Groin" slots="1" penalty="-3" armour="suit torso"/>
  <location id="arm" name="Left Arm" slots="1" penalty="-2" armour="suit"/>
  <location id="leg" name="Left Leg" slots="2" penalty="-2" armour="suit"/>
  <location id="hand" name="Hand" slots="1" penalty="-4"/>
  <location id="foot" name="Foot" slots="1" penalty="-4"/>
  <location id="neck" name="Neck" slots="2" penalty="-5"/>
  <location id="vitals" name="Vitals" slots="0" penalty="-3" armour="suit torso torso-front"/>

  <damage st="1" thrust="1d-6" swing="1d-5"/>
  <damage st="2" thrust="1d-6" swing="1d-5"/>
  <damage st="3" thrust="1d-5" swing="1d-4"/>
  <damage st="4" thrust="1d-5" swing="1d-4"/>
  <damage st="5" thrust="1d-4" swing="1d-3"/>
  <damage st="6" thrust="1d-4" swing="1d-3"/>
  <damage st="7" thrust="1d-3" swing="1d-2"/>
  <damage st="8" thrust="1d-3" swing="1d-2"/>
  <damage st="9" thrust="1d-2" swing="1d-1"/>
  <damage st="10" thrust="1d-2" swing="1d"/>
  <damage st="11" thrust="1d-1" swing="1d+1"/>
  <damage st="12" thrust="1d-1" swing="1d+2"/>
  <damage st="13" thrust="1d" swing="2d-1"/>
  <damage st="14" thrust="1d" swing="2d"/>
  <damage st="15" thrust="1d+1" swing="2d+1"/>
  <damage st="16" thrust="1d+1" swing="2d+2"/>
  <damage st="17" thrust="1d+2" swing="3d-1"/>
  <damage st="18" thrust="1d+2" swing="3d"/>
  <damage st="19" thrust="2d-1" swing="3d+1"/>
  <damage st="20" thrust="2d-1" swing="3d+2"/>
  <damage st="21" thrust="2d" swing="4d-1"/>
  <damage st="22" thrust="2d" swing="4d"/>
  <damage st="23" thrust="2d+1" swing="4d+1"/>
  <damage st="24" thrust="2d+1" swing="4d+2"/>
  <damage st="25" thrust="2d+2" swing="5d-1"/>
  <damage st="26" thrust="2d+2" swing="5d"/>
  <damage st="27" thrust="3d-1" swing="5d+1"/>
  <damage st="28" thrust="3d-1" swing="5d+1"/>
  <damage st="29" thrust="3d" swing="5d+2"/>
  <damage st="30" thrust="3d" swing="5d+2"/>
</gcs>
