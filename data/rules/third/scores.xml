<?xml version="1.0" encoding="UTF-8"?>
<rules version="2">
  <score id="1" name="Score 1" points="-80" basis="basic"/>
  <score id="2" name="Score 2" points="-70" basis="basic"/>
  <score id="3" name="Score 3" points="-60" basis="basic"/>
  <score id="4" name="Score 4" points="-50" basis="basic"/>
  <score id="5" name="Score 5" points="-40" thrust="1d-5" swing="1d-5" basis="basic"/>
  <score id="6" name="Score 6" points="-30" thrust="1d-4" swing="1d-4" basis="basic"/>
  <score id="7" name="Score 7" points="-20" thrust="1d-3" swing="1d-3" basis="basic"/>
  <score id="8" name="Score 8" points="-15" thrust="1d-3" swing="1d-2" basis="basic"/>
  <score id="9" name="Score 9" points="-10" thrust="1d-2" swing="1d-1" basis="basic"/>
  <score id="10" name="Score 10" points="0" thrust="1d-2" swing="1d" basis="basic"/>
  <score id="11" name="Score 11" points="10" thrust="1d-1" swing="1d+1" basis="basic"/>
  <score id="12" name="Score 12" points="20" thrust="1d-1" swing="1d+2" basis="basic"/>
  <score id="13" name="Score 13" points="30" thrust="1d" swing="2d-1" basis="basic"/>
  <score id="14" name="Score 14" points="45" thrust="1d" swing="2d" basis="basic"/>
  <score id="15" name="Score 15" points="60" thrust="1d+1" swing="2d+1" basis="basic"/>
  <score id="16" name="Score 16" points="80" thrust="1d+1" swing="2d+2" basis="basic"/>
  <score id="17" name="Score 17" points="100" thrust="1d+2" swing="3d-1" basis="basic"/>
  <score id="18" name="Score 18" points="125" thrust="1d+2" swing="3d" basis="basic"/>
  <score id="19" name="Score 19" points="150" thrust="2d-1" swing="3d+1" basis="basic"/>
  <score id="20" name="Score 20" points="175" thrust="2d-1" swing="3d+2" basis="basic"/>
  <score id="21" name="Score 21" points="200" thrust="2d" swing="4d-1" basis="basic"/>
  <score id="22" name="Score 22" points="225" thrust="2d" swing="4d" basis="basic"/>
  <score id="23" name="Score 23" points="250" thrust="2d+1" swing="4d+1" basis="basic"/>
  <score id="24" name="Score 24" points="275" thrust="2d+1" swing="4d+2" basis="basic"/>
  <score id="25" name="Score 25" points="300" thrust="2d+2" swing="5d-1" basis="basic"/>
  <score id="26" name="Score 26" points="325" thrust="2d+2" swing="5d" basis="basic"/>
  <score id="27" name="Score 27" points="350" thrust="3d-1" swing="5d+1" basis="basic"/>
  <score id="28" name="Score 28" points="375" thrust="3d-1" swing="5d+1" basis="basic"/>
  <score id="29" name="Score 29" points="400" thrust="3d" swing="5d+2" basis="basic"/>
  <score id="30" name="Score 30" points="425" thrust="3d" swing="5d+2" basis="basic"/>

  <constant id="reeling-ht" name="A character halves Move at this HT or less" value="3" least="0" most="100" basis="basic"/>
  <constant id="hp-points" name="Points for a hit point" value="5" least="0" most="1000" basis="house"/>
  <constant id="fp-points" name="Points for a point of fatigue" value="3" least="0" most="1000" basis="house"/>
  <constant id="will-points" name="Points for a point of Will" value="4" least="0" most="1000" basis="house"/>
  <constant id="weak-will-points" name="Points for a point of Will below IQ" value="8" least="0" most="1000" basis="house"/>
  <constant id="per-points" name="Points for a point of Perception" value="5" least="0" most="1000" basis="house"/>
  <constant id="speed-points" name="Points for 1.00 of Basic Speed" value="25" least="0" most="1000" basis="house"/>
  <constant id="move-points" name="Points for a point of Basic Move" value="5" least="0" most="1000" basis="house"/>
  <constant id="defence-base" name="Added to every Parry and Block" value="0" least="0" most="30" basis="basic"/>
  <constant id="weapon-st-cap" name="ST counts for a weapon up to its minimum times this; 0 for no limit" value="0" least="0" most="100" basis="basic"/>
  <constant id="skull-dr" name="DR of the bare skull" value="0" least="0" most="100" basis="basic"/>
  <constant id="armour-layers" name="1 if layers of armour add up, 0 if the best counts" value="0" least="0" most="1" basis="basic"/>
  <constant id="self-control-divisor" name="Self-control: the cost changes by one part in this many for each point from 12; 0 for never" value="0" least="0" most="100" basis="house"/>
  <constant id="tired-fp" name="A character halves Move at this much fatigue left, or less" value="3" least="0" most="100" basis="house"/>
  <constant id="death-roll-step" name="Another death roll for each so many more HT lost" value="5" least="1" most="1000" basis="house"/>
</rules>
