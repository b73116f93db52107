<?xml version="1.0" encoding="UTF-8"?>
<rules version="1">
  <constant id="race-cautious-pace" name="Racing, cautious: times the safe speed" value="1" least="0.1" most="10" basis="house"/>
  <constant id="race-steady-pace" name="Racing, steady: times the safe speed" value="1.3" least="0.1" most="10" basis="house"/>
  <constant id="race-reckless-pace" name="Racing, reckless: times the safe speed" value="1.75" least="0.1" most="10" basis="house"/>
  <constant id="race-cautious-contest" name="Racing, cautious: in a contest" value="-1" least="-30" most="30" basis="house"/>
  <constant id="race-steady-contest" name="Racing, steady: in a contest" value="0" least="-30" most="30" basis="house"/>
  <constant id="race-reckless-contest" name="Racing, reckless: in a contest" value="1" least="-30" most="30" basis="house"/>
  <constant id="race-cautious-baulk" name="Racing, cautious: seconds lost by a failed start" value="0" least="0" most="600" basis="house"/>
  <constant id="race-steady-baulk" name="Racing, steady: seconds lost by a failed start" value="1" least="0" most="600" basis="house"/>
  <constant id="race-reckless-baulk" name="Racing, reckless: seconds lost by a failed start" value="3" least="0" most="600" basis="house"/>

  <constant id="race-start-delay" name="Racing: seconds for each point by which the start is lost" value="0.15" least="0" most="60" basis="house"/>
  <constant id="race-pack-gap" name="Racing: seconds within which chariots contest a bend" value="1" least="0" most="60" basis="house"/>
  <constant id="race-ahead" name="Racing: in a contest, for reaching the bend first" value="1" least="-30" most="30" basis="house"/>
  <constant id="race-abreast" name="Racing: most chariots abreast in a bend" value="3" least="1" most="12" basis="house"/>
  <constant id="race-lane" name="Racing: width of a lane, yards" value="3" least="0" most="20" basis="house"/>

  <constant id="race-whip-dx" name="Racing: DX, to lash a rival with no better Whip skill" value="-3" least="-30" most="30" basis="house"/>
  <constant id="race-lashed" name="Racing: rolls in a bend, when lashed by a rival" value="-3" least="-30" most="30" basis="house"/>
  <constant id="race-lashing" name="Racing: rolls in a bend, while lashing a rival" value="-1" least="-30" most="30" basis="house"/>

  <!-- These serve for every control roll, in a race or out of it. -->
  <constant id="tight-turn" name="Control: radius of a tight turn, yards" value="20" least="1" most="1000" basis="house"/>
  <constant id="race-speed-step" name="Control: -1 for each so many per cent above the safe speed" value="25" least="1" most="1000" basis="house"/>
  <constant id="race-rough-speed" name="Control: safe speed on rough ground, yards a second" value="8" least="1" most="1000" basis="house"/>
  <constant id="race-rough-control" name="Control: on rough ground" value="-1" least="-30" most="30" basis="house"/>
  <constant id="race-crowded" name="Control: when crowded by another chariot" value="-1" least="-30" most="30" basis="house"/>
  <constant id="race-check-pace" name="Control: times the safe speed, after a failure" value="0.75" least="0.1" most="1" basis="house"/>

  <constant id="race-mishap-margin" name="Control: something breaks when it fails by" value="5" least="1" most="30" basis="house"/>
  <constant id="race-axle-from" name="Mishap: the axle cracks, on 1d plus the speed penalty, from" value="5" least="-30" most="100" basis="house"/>
  <constant id="race-wheel-from" name="Mishap: a wheel comes off, on 1d plus the speed penalty, from" value="7" least="-30" most="100" basis="house"/>
  <constant id="race-axle-pace" name="Mishap: times the top speed, on a cracked axle" value="0.9" least="0.1" most="1" basis="house"/>
  <constant id="race-reins-stop" name="Racing: seconds at a stand to recover lost reins" value="10" least="0" most="600" basis="house"/>
</rules>
