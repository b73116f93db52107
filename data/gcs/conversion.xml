<?xml version="1.0" encoding="UTF-8"?>
<!-- What it takes to read and write GCS files, which are fourth edition. -->
<gcs version="1">
  <!-- GCS's names for entries of our catalogue. One marked "third" holds only in that edition. Basis: house. -->
  <alias kind="skill" name="Teamster (Equines)" id="charioteer" third="true"/>
  <alias kind="skill" name="Driving (Chariot)" id="charioteer"/>
  <alias kind="trait" name="Rank (Military)" id="military-rank"/>
  <alias kind="trait" name="Code of Honor" id="code-of-honour"/>
  <alias kind="trait" name="Acute Taste &amp; Smell" id="acute-taste-and-smell"/>
  <alias kind="item" name="Hip Quiver" id="quiver"/>
  <alias kind="item" name="Cloth Armor" id="cloth-torso"/>
  <alias kind="item" name="Leather Armor" id="leather-torso"/>
  <alias kind="item" name="Scale Armor" id="scale-torso"/>
  <alias kind="item" name="Light Scale Armor" id="light-scale"/>

  <!-- Traits that a third-edition import leaves out, as the scores already hold them or everyone has them. -->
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

  <threshold pool="fp" name="Unconscious" value="-$fp" halves="move dodge st"/>
  <threshold pool="fp" name="Collapse" value="0" halves="move dodge st"/>
  <threshold pool="fp" name="Tired" value="Math.ceil($fp / 3) - 1" halves="move dodge st"/>
  <threshold pool="fp" name="Tiring" value="$fp - 1"/>
  <threshold pool="fp" name="Rested" value="$fp"/>
  <threshold pool="hp" name="Dead" value="-$hp * 5" halves="move dodge"/>
  <threshold pool="hp" name="Dying #4" value="-$hp * 4" halves="move dodge"/>
  <threshold pool="hp" name="Dying #3" value="-$hp * 3" halves="move dodge"/>
  <threshold pool="hp" name="Dying #2" value="-$hp * 2" halves="move dodge"/>
  <threshold pool="hp" name="Dying #1" value="-$hp * 1" halves="move dodge"/>
  <threshold pool="hp" name="Collapse" value="0" halves="move dodge"/>
  <threshold pool="hp" name="Reeling" value="Math.ceil($hp / 3) - 1" halves="move dodge"/>
  <threshold pool="hp" name="Wounded" value="$hp - 1"/>
  <threshold pool="hp" name="Healthy" value="$hp"/>

  <location id="eye" name="Eyes" slots="0" penalty="-9"/>
  <location id="skull" name="Skull" slots="2" penalty="-7" dr="2"/>
  <location id="face" name="Face" slots="1" penalty="-5"/>
  <location id="leg" name="Right Leg" slots="2" penalty="-2"/>
  <location id="arm" name="Right Arm" slots="1" penalty="-2"/>
  <location id="torso" name="Torso" slots="2" penalty="0"/>
  <location id="groin" name="Groin" slots="1" penalty="-3"/>
  <location id="arm" name="Left Arm" slots="1" penalty="-2"/>
  <location id="leg" name="Left Leg" slots="2" penalty="-2"/>
  <location id="hand" name="Hand" slots="1" penalty="-4"/>
  <location id="foot" name="Foot" slots="1" penalty="-4"/>
  <location id="neck" name="Neck" slots="2" penalty="-5"/>
  <location id="vitals" name="Vitals" slots="0" penalty="-3"/>

  <!-- What makes an exported animal one. Enhanced Move is for each level. -->
  <beast name="Domestic Animal" points="-30"/>
  <beast name="Quadruped" points="-35"/>
  <beast name="Weak Bite" points="-2"/>
  <stride name="Enhanced Move (Ground)" points="20"/>
</gcs>
