<?xml version="1.0" encoding="UTF-8"?>
<rules version="2">
  <constant id="aim-head" name="Fight: to hit the head" value="-5" least="-30" most="30" basis="house"/>
  <constant id="aim-limb" name="Fight: to hit an arm or a leg" value="-2" least="-30" most="30" basis="house"/>
  <constant id="aim-wheel" name="Fight: to hit a wheel, before the body's size" value="-4" least="-30" most="30" basis="house"/>
  <constant id="aim-reins" name="Fight: to hit the reins" value="-6" least="-30" most="30" basis="house"/>
  <constant id="aim-longer" name="Fight: most that further seconds of aiming add" value="3" least="0" most="30" basis="house"/>
  <constant id="hunkered-cover" name="Fight: to hit someone who is hunkered down or lying" value="-2" least="-30" most="30" basis="house"/>
  <constant id="awkward-attack" name="Fight: to attack lying down, with a crippled arm, or at a run" value="-4" least="-30" most="30" basis="house"/>
  <constant id="running-attack-most" name="Fight: most skill for a blow at a run" value="9" least="3" most="100" basis="house"/>
  <constant id="all-out-blow" name="Fight: all-out attack, to hit with a blow" value="4" least="0" most="30" basis="house"/>
  <constant id="all-out-shot" name="Fight: all-out attack, to hit with a missile" value="0" least="0" most="30" basis="house"/>
  <constant id="all-out-damage" name="Fight: all-out attack, to a blow's damage" value="2" least="0" most="30" basis="house"/>
  <constant id="reload-seconds" name="Fight: seconds to ready a bow or sling that states none" value="2" least="0" most="600" basis="house"/>
  <constant id="usual-shots" name="Fight: shots for an archer who lists no ammunition" value="20" least="0" most="10000" basis="house"/>
  <constant id="usual-throws" name="Fight: weapons that an unnamed place has to throw" value="3" least="1" most="10000" basis="house"/>

  <constant id="all-out-defence" name="Fight: all-out defence" value="2" least="0" most="30" basis="house"/>
  <constant id="stunned-defence" name="Fight: defences when stunned" value="-4" least="-30" most="30" basis="house"/>
  <constant id="prone-defence" name="Fight: defences when lying down" value="-3" least="-30" most="30" basis="house"/>
  <constant id="flank-defence" name="Fight: defences on foot, from the side" value="-2" least="-30" most="30" basis="house"/>
  <constant id="vehicle-dodge" name="Fight: a chariot's Dodge, as a share of its driver's skill" value="0" least="0" most="1" basis="house"/>

  <constant id="cutting-wound" name="Wounds: cutting, times" value="1.5" least="0" most="10" basis="basic"/>
  <constant id="impaling-wound" name="Wounds: impaling and huge piercing, times" value="2" least="0" most="10" basis="basic"/>
  <constant id="small-piercing-wound" name="Wounds: small piercing, times" value="0.5" least="0" most="10" basis="house"/>
  <constant id="large-piercing-wound" name="Wounds: large piercing, times" value="1.5" least="0" most="10" basis="house"/>
  <constant id="head-wound" name="Wounds: to the head, at least times" value="1" least="0" most="10" basis="house"/>
  <constant id="pierced-thing" name="Wounds: impaling or piercing a chariot, times" value="1" least="0" most="10" basis="house"/>
  <constant id="major-wound" name="Wounds: share of full hit points past which a blow may stun, or cripples a limb" value="0.5" least="0" most="10" basis="house"/>
  <constant id="shock-most" name="Wounds: most shock" value="100" least="0" most="100" basis="house"/>
  <constant id="wheel-share" name="Wounds: share of the body's hit points that all its wheels have" value="0.5" least="0" most="10" basis="house"/>
  <constant id="lame-pace" name="Wounds: times the top speed, with a lame animal" value="0.5" least="0" most="1" basis="house"/>

  <constant id="collision-divisor" name="Collision: a die for each so many hit points times speed" value="100" least="1" most="100000" basis="house"/>
  <constant id="solid-collision" name="Collision: with an obstacle, one's own hit points times" value="2" least="0" most="100" basis="house"/>
  <constant id="harmless-speed" name="Collision: greatest speed that does no harm" value="2" least="0" most="1000" basis="house"/>
  <constant id="impact-step" name="Collision: hanging on is -1 for each so much speed" value="4" least="1" most="1000" basis="house"/>
  <constant id="wreck-slide" name="Collision: share of its speed that a wreck slides" value="0.3333" least="0" most="1" basis="house"/>
  <constant id="drag-dice" name="Collision: dice for being dragged by the reins" value="2" least="0" most="30" basis="house"/>
  <constant id="scythe-reach" name="Scythes: yards that they reach past the wheels" value="1" least="0" most="30" basis="house"/>
  <constant id="crowding-gap" name="Control: yards between chariots that counts as crowded" value="2" least="0" most="100" basis="house"/>
  <constant id="runaway-runs-from" name="No driver: the team runs on, on 1d, from" value="3" least="1" most="7" basis="house"/>
  <constant id="runaway-bolts-from" name="No driver: the team bolts, on 1d, from" value="5" least="1" most="7" basis="house"/>
  <constant id="tiring-seconds" name="Chase: seconds at a gallop between HT rolls for the team" value="30" least="1" most="100000" basis="house"/>

  <constant id="fled-distance" name="Fight: yards from every foe at which those who flee are gone" value="80" least="1" most="100000" basis="house"/>
  <constant id="longest-fight" name="Fight: seconds after which the computer calls it a draw" value="300" least="1" most="100000" basis="house"/>
  <constant id="longest-chase" name="Chase: seconds after which the quarry has got away" value="900" least="1" most="100000" basis="house"/>
  <constant id="rout-share" name="The computer flees when this share of its side is down" value="0.66" least="0" most="1" basis="house"/>
  <constant id="passing-range" name="The computer's archers pass at, yards" value="12" least="3" most="1000" basis="house"/>
  <constant id="least-shot" name="The computer holds its shot when it needs less than" value="6" least="0" most="30" basis="house"/>
</rules>
