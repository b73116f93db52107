<?xml version="1.0" encoding="UTF-8"?>
<!-- Everyday things, which cost and weigh the same in both editions. -->
<rules version="2">
  <item id="sling-stone" name="Sling stone" price="0" weight="0.05" ammunition="true" basis="house"/>
  <item id="lead-bullet" name="Lead bullet" price="0.1" weight="0.06" ammunition="true" basis="house"/>
  <item id="crossbow-bolt" name="Crossbow bolt" price="2" weight="0.06" ammunition="true" basis="house"/>
  <item id="bow-case" name="Bow case" price="50" weight="2" basis="house"/>
  <item id="bowstring" name="Bowstring" price="5" weight="0" basis="house"/>
  <item id="rations" name="Rations, one meal" price="2" weight="0.5" ammunition="true" basis="house"/>
  <item id="waterskin" name="Waterskin, full" price="10" weight="8.25" basis="house"/>
  <item id="wine" name="Wine, a jar" price="9" weight="10" basis="house"/>
  <item id="fodder" name="Fodder, a day" price="2" weight="20" ammunition="true" basis="house"/>
  <item id="backpack" name="Backpack" price="60" weight="3" basis="house"/>
  <item id="pouch" name="Pouch" price="10" weight="0.2" basis="house"/>
  <item id="sack" name="Sack" price="10" weight="1" basis="house"/>
  <item id="basket" name="Basket" price="15" weight="2" basis="house"/>
  <item id="blanket" name="Blanket" price="20" weight="4" basis="house"/>
  <item id="cloak" name="Cloak" price="20" weight="2" basis="house"/>
  <item id="clothes" name="Clothes" price="120" weight="2" basis="house"/>
  <item id="fine-clothes" name="Fine clothes" price="600" weight="2" basis="house"/>
  <item id="priestly-robes" name="Priestly robes" price="240" weight="4" basis="house"/>
  <item id="sandals" name="Sandals" price="25" weight="0.5" basis="house"/>
  <item id="tent" name="Tent, for two" price="80" weight="12" basis="house"/>
  <item id="rope" name="Rope, 10 yards" price="5" weight="1.5" basis="house"/>
  <item id="torch" name="Torch" price="3" weight="1" ammunition="true" basis="house"/>
  <item id="oil-lamp" name="Oil lamp" price="20" weight="2" basis="house"/>
  <item id="lamp-oil" name="Lamp oil, a pint" price="2" weight="1" ammunition="true" basis="house"/>
  <item id="fire-drill" name="Fire drill" price="5" weight="0.5" basis="house"/>
  <item id="cooking-pot" name="Cooking pot" price="30" weight="4" basis="house"/>
  <item id="whetstone" name="Whetstone" price="5" weight="1" basis="house"/>
  <item id="shovel" name="Shovel" price="12" weight="6" basis="house"/>
  <item id="pick" name="Pick" price="15" weight="8" basis="house"/>
  <item id="carpentry-tools" name="Carpentry tools" price="300" weight="20" basis="house"/>
  <item id="leatherworking-tools" name="Leatherworking tools" price="150" weight="8" basis="house"/>
  <item id="smith-tools" name="Smith tools" price="1200" weight="100" basis="house"/>
  <item id="grooming-kit" name="Grooming kit" price="25" weight="2" basis="house"/>
  <item id="bit-and-bridle" name="Bit and bridle" price="35" weight="3" basis="house"/>
  <item id="halter" name="Halter" price="15" weight="1" basis="house"/>
  <item id="hobbles" name="Hobbles" price="10" weight="1" basis="house"/>
  <item id="spare-reins" name="Spare reins" price="15" weight="1" basis="house"/>
  <item id="spare-wheel" name="Spare wheel" price="30" weight="25" basis="house"/>
  <item id="axle-grease" name="Axle grease" price="4" weight="1" basis="house"/>
  <item id="goad" name="Goad" price="10" weight="1" basis="house"/>
  <item id="bandages" name="Bandages" price="10" weight="2" basis="house"/>
  <item id="healer-kit" name="Healer kit" price="50" weight="2" basis="house"/>
  <item id="scribe-kit" name="Scribe kit" price="50" weight="2" basis="house"/>
  <item id="papyrus-scroll" name="Papyrus scroll" price="20" weight="0.5" basis="house"/>
  <item id="seal" name="Seal" price="50" weight="0.1" basis="house"/>
  <item id="holy-symbol" name="Holy symbol" price="50" weight="1" basis="house"/>
  <item id="incense" name="Incense" price="16" weight="0.1" ammunition="true" basis="house"/>
  <item id="portable-shrine" name="Portable shrine" price="300" weight="15" basis="house"/>
  <item id="amulet" name="Amulet" price="25" weight="0.1" basis="house"/>
  <item id="gold-armlet" name="Gold armlet" price="500" weight="0.25" basis="house"/>
  <item id="signal-horn" name="Signal horn" price="50" weight="2" basis="house"/>
  <item id="drum" name="Drum" price="40" weight="2" basis="house"/>
  <item id="lyre" name="Lyre" price="150" weight="4" basis="house"/>
  <item id="battle-standard" name="Battle standard" price="100" weight="8" basis="house"/>
  <item id="balance-and-weights" name="Balance and weights" price="35" weight="3" basis="house"/>
  <item id="knucklebones" name="Knucklebones" price="5" weight="0.1" basis="house"/>
</rules>
