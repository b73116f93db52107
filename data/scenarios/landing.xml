<?xml version="1.0" encoding="UTF-8"?>
<!-- basis: scenario is the scenario's own text, base is the game that it was written for, ours is this project's. -->
<scenario name="Beach landing">
  <description>
    Caesar's cohorts wade ashore while the Britons' chariots harry them. For Great Battles of History.
  </description>

  <constant id="chariot-woods-mp" value="2" basis="scenario"/>
  <constant id="stoppage" value="8" basis="scenario"/>
  <constant id="wader-modifier" value="2" basis="scenario"/>
  <constant id="skirmisher-modifier" value="2" basis="base"/>
  <constant id="woods-modifier" value="1" basis="base"/>
  <constant id="catapult-shots" value="2" basis="base"/>
  <constant id="harassing-range" value="2" basis="base"/>
  <constant id="second-move-hits" value="1" basis="base"/>
  <constant id="recovered-hits" value="2" basis="base"/>
  <constant id="rout-hexes" value="2" basis="base"/>
  <constant id="rally-bonus" value="1" basis="base"/>
  <constant id="superior-attacker" value="2" basis="base"/>
  <constant id="superior-defender" value="3" basis="base"/>
  <constant id="skirmisher-hits" value="1" basis="base"/>
  <constant id="withdrawal-hexes" value="2" basis="ours"/>
  <constant id="rallied-percent" value="50" basis="ours"/>
  <constant id="breaking-percent" value="35" basis="ours"/>
  <constant id="cohorts-ashore" value="4" basis="ours"/>
  <constant id="turns" value="8" basis="ours"/>

  <switch id="every-hex" name="Water and beach cost their hits in every hex entered, not only on debarking"/>
  <switch id="wader-cover" name="Units in moderate water are harder to hit, not easier"/>

  <kind id="chariot" name="British chariot and crew" look="celtic">
    <field id="ma" label="MA" name="Chariot's Movement Allowance" least="3" most="12" usual="8"/>
    <field id="tq" label="TQ" name="Crew's Troop Quality" least="1" most="9" usual="5"/>
    <field id="size" label="Size" name="Crew's Size" least="1" most="10" usual="3"/>
    <field id="foot-ma" label="Foot MA" name="Crew's Movement Allowance on foot" least="3" most="8" usual="5"/>
  </kind>
  <kind id="warband" name="British warband">
    <field id="ma" label="MA" name="Movement Allowance" least="3" most="8" usual="5"/>
    <field id="tq" label="TQ" name="Troop Quality" least="1" most="9" usual="6"/>
    <field id="size" label="Size" name="Size" least="1" most="10" usual="5"/>
    <flag id="javelins" name="Javelins"/>
  </kind>
  <kind id="chief" name="British chief">
    <field id="initiative" label="Initiative" name="Initiative" least="1" most="8" usual="4"/>
  </kind>
  <kind id="cohort" name="Roman cohort">
    <field id="ma" label="MA" name="Movement Allowance" least="3" most="8" usual="5"/>
    <field id="tq" label="TQ" name="Troop Quality" least="1" most="9" usual="7"/>
    <field id="size" label="Size" name="Size" least="1" most="10" usual="3"/>
    <flag id="javelins" name="Javelins" usual="1"/>
  </kind>
  <kind id="skirmishers" name="Roman skirmishers">
    <field id="ma" label="MA" name="Movement Allowance" least="3" most="8" usual="6"/>
    <field id="tq" label="TQ" name="Troop Quality" least="1" most="9" usual="4"/>
    <field id="size" label="Size" name="Size" least="1" most="10" usual="1"/>
    <flag id="slings" name="Slings in place of bows"/>
  </kind>
  <kind id="galley" name="Roman galley">
    <field id="ma" label="MA" name="Movement Allowance" least="1" most="6" usual="3"/>
    <field id="berths" label="Berths" name="Units carried (0 for a warship)" least="0" most="4" usual="3"/>
    <flag id="shallow-draught" name="Shallow draught"/>
  </kind>
  <kind id="commander" name="Roman commander">
    <field id="initiative" label="Initiative" name="Initiative" least="1" most="8" usual="6"/>
    <field id="range" label="Range" name="Command Range" least="1" most="12" usual="4"/>
  </kind>

  <!-- All ours. A figure is its base plus each times × (measure, up to most, less over) ÷ per, to the nearest. -->
  <conversion kind="chariot">
    <figure field="ma" base="4" least="4" most="10">
      <add of="move" per="2.5"/>
      <add of="weight" over="500" times="-1" per="800"/>
    </figure>
    <figure field="tq" base="4.5" least="3" most="8">
      <add of="melee-skill" over="12" per="4"/>
      <add of="driver-skill" over="12" per="4"/>
      <add of="armour" per="6"/>
      <add of="crew-armour" per="6"/>
      <add of="scythes" per="2"/>
    </figure>
    <figure field="size" base="1" most="6"><add of="crew"/><add of="scythes"/></figure>
    <figure field="foot-ma" base="5" least="4" most="6"><add of="crew-armour" over="1" times="-1" per="4"/></figure>
  </conversion>

  <!-- All ours. -->
  <force id="rome" name="Rome" side="0">
    <commander name="Caesar"/>
    <galley name="Neptune"/>
    <galley name="Castor"/>
    <galley name="Pollux"/>
    <cohort name="Cohort I" javelins="no"/>
    <cohort name="Cohort II" javelins="no"/>
    <cohort name="Cohort III" javelins="no"/>
    <cohort name="Cohort IV" javelins="no"/>
    <cohort name="Cohort V" javelins="no"/>
    <cohort name="Cohort VI" javelins="no"/>
    <skirmishers name="Bow Company"/>
    <skirmishers name="Sling Company" slings="yes"/>
  </force>
  <force id="britons" name="Britain" side="1">
    <chief name="Cingetorix"/>
    <chariot name="Boar" tq="6"/>
    <chariot name="Stag" tq="6"/>
    <chariot name="Wolf" tq="6"/>
    <chariot name="Raven" tq="6"/>
    <warband name="Oak Band" tq="7"/>
    <warband name="Ash Band" tq="7"/>
    <warband name="Elm Band" tq="7"/>
    <warband name="Yew Band" tq="7"/>
    <warband name="Fir Band" tq="7"/>
    <warband name="Box Band" tq="7"/>
  </force>

  <!-- A letter a hex: . clear, W woods, b beach, s shallow, m moderate, d deep. Even rows lie half a hex east. -->
  <table id="map" basis="ours">
    <head>Hexes</head>
    <row>WW....WW......WW</row>
    <row>W.....W.......WW</row>
    <row>...........W....</row>
    <row>..WW.......WW...</row>
    <row>..W.............</row>
    <row>................</row>
    <row>W..............W</row>
    <row>................</row>
    <row>bbbbbbbbbbbbbbbb</row>
    <row>ssssssssssssssss</row>
    <row>ssssssssssssssss</row>
    <row>mmmmmmmmmmmmmmmm</row>
    <row>dddddddddddddddd</row>
    <row>dddddddddddddddd</row>
  </table>
  <!-- Each kind fills its hexes in order, and a force may have no more of it than there are hexes. -->
  <table id="deployment" basis="ours">
    <head>Kind | Hexes</head>
    <row>galley | H14 E14 K14 B14 N14</row>
    <row>chariot | F6 J6 D6 L6 B6 N6</row>
    <row>warband | H5 I5 G5 J5 F5 K5 E5 L5</row>
  </table>

  <table id="land" basis="base">
    <head>Hex | MP | Hits | Skirmishers</head>
    <row>Clear | 1 | 0 | 0</row>
    <row>Woods | 2 | 1 | 1</row>
  </table>
  <table id="water" title="Wading" basis="scenario">
    <head>Hex | MP | Hits on debarking | To skirmishers</head>
    <row>Beach | 1 | 1 | 0</row>
    <row>Shallow | 2 | 2 | 0</row>
    <row>Moderate | 3 | 4 | 2</row>
  </table>
  <table id="missiles" title="Missiles" basis="base">
    <head>Weapon | Hits on or under, by range | Low on</head>
    <row>Javelin | 5 | 7</row>
    <row>Bow | 5 3 3 1 | 9</row>
    <row>Sling | 3 2 | 9</row>
    <row>Catapult | 7 5 5 3 2 1 0 | never</row>
  </table>
  <table id="columns" title="Shock columns" basis="base">
    <head>Attacker | Defender | Front | Flank | Rear</head>
    <row>Cohort | Crew | 8 | 9 | 12</row>
    <row>Cohort | Warband | 6 | 12 | 13</row>
    <row>Warband | Cohort | 6 | 8 | 10</row>
    <row>Crew | Cohort | 5 | 9 | 11</row>
    <row>Warband | Skirmishers | 12 | 13 | 13</row>
    <row>Crew | Skirmishers | 10 | 10 | 10</row>
  </table>
  <table id="shifts" basis="scenario">
    <head>Lower unit | Higher unit | Shift in the higher's favour</head>
    <row>Moderate | Shallow | 3</row>
    <row>Shallow | Beach | 2</row>
    <row>Beach | Clear | 1</row>
  </table>
  <table id="results" title="Shock hits, on a roll of 0 to 9" basis="base">
    <head>Column | To the attacker | To the defender</head>
    <row>1 | 6 6 5 5 5 4 4 4 4 3 | 1 1 1 1 2 2 2 2 2 2</row>
    <row>2 | 5 4 4 4 4 4 4 4 3 3 | 2 2 2 2 2 2 2 2 2 2</row>
    <row>3 | 4 4 4 4 3 3 3 3 2 2 | 2 2 2 2 2 2 2 2 2 2</row>
    <row>4 | 4 3 3 3 3 3 2 2 2 2 | 2 2 2 2 2 2 2 2 2 2</row>
    <row>5 | 3 3 3 3 3 2 2 2 2 2 | 2 2 2 2 2 2 2 2 2 3</row>
    <row>6 | 3 3 3 2 2 2 2 2 2 2 | 2 2 2 2 2 2 2 2 3 4</row>
    <row>7 | 3 3 2 2 2 2 2 2 2 2 | 2 2 2 2 2 2 2 3 3 4</row>
    <row>8 | 3 3 2 2 2 2 2 2 2 2 | 2 2 2 2 2 3 3 3 3 4</row>
    <row>9 | 3 3 2 2 2 2 2 2 2 2 | 2 2 2 2 3 3 3 3 3 4</row>
    <row>10 | 3 2 2 2 2 2 2 2 2 2 | 2 2 2 2 3 3 3 3 4 4</row>
    <row>11 | 3 2 2 2 2 2 2 2 2 1 | 2 2 3 3 3 3 4 4 4 4</row>
    <row>12 | 2 2 2 2 2 2 2 1 1 1 | 2 3 3 3 4 4 4 4 4 4</row>
    <row>13 | 2 2 2 2 1 1 1 1 1 1 | 2 3 3 4 3 3 4 4 4 6</row>
  </table>

  <topic title="Turns and orders"><text>
    Rome, then Britain, gives as many orders as its leader's Initiative; its routers flee; its units shock. The die
    reads 0 to 9. An army breaks on losing 35% of its TQ. Otherwise Rome wins with 4 steady cohorts on dry land after
    turn 8. The map, the forces and these terms are ours.
  </text></topic>
  <topic title="Turns and orders"><text>
    One order lets a unit move, shoot once and turn. Clear costs 1 MP; woods 2 and a hit. Shooting (ours) or an enemy's
    front hex ends a move. A unit that is not wading or held in front turns to meet an enemy (ours). Moving again in a
    turn costs a hit. Recovery takes off 2 hits, out of the sea and of contact; Britons must roll TQ or less. The
    Britons stand until Rome reaches moderate water.
  </text></topic>
  <topic title="Turns and orders"><text>
    Troops debark into beach, shallow or moderate hexes from a galley that is in the commander's range and has not rowed
    this turn (ours), and may march on. Each catapult shoots twice in each side's phase, unordered. Skirmishers aboard
    do so too at Britons who take an order.
  </text></topic>
  <topic title="Chariots"><text>
    A crew mounts or dismounts for nothing, and shares one count of MP with its chariot. Riding, it takes no movement
    hits, never runs short of javelins, cannot shock, keeps off beach and sea, and may withdraw 2 hexes from a slower
    unit (ours). An empty chariot is lost when a Roman moves next to it.
  </text></topic>
  <topic title="Chariots"><text>
    From 2 hexes, a crew dashes at a unit that is no faster, throws, takes its reply and returns. Rome stops it on 8 or
    more, which wrecks the chariot. Against a crew on foot, add the target's TQ and take off the crew's (ours).
  </text></topic>
  <topic title="Combat"><text>
    Add 2 to a missile's roll at skirmishers and 1 into woods; take off 2 at moderate water. Nobody shoots from the sea,
    or from afar into a melee (ours). Low ammunition is one volley. Shock shifts a column for each whole step of Size
    ratio, and in favour of higher ground: 1 for land over beach, 2 for beach over shallow, 3 for shallow over moderate.
    Flank, rear, cohort on crew and any on skirmishers double the defender's hits. A crew on a cohort's front takes
    triple. Skirmishers inflict 1 at most. Victors advance.
  </text></topic>
  <topic title="Combat"><text>
    A unit routs when its hits reach its TQ, and is lost if it is in the sea or is hit again. It runs 2 hexes, then its
    MA each turn: Britons inland, Romans to the nearest transport, where they are lost. Initiative + 1 or less rallies
    it.
  </text></topic>
</scenario>
