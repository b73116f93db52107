<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" edition="4" name="Kestrel" tl="2" side="Delta">
  <body runners="true" chassis="light-chariot" spokes="6" reins-dr="2" style="egyptian"/>
  <team harness="yoke">
    <animal id="pony" coat="dun" markings="socks" count="2" enhanced-move="1">
      <bonus to="hp" amount="2"/>
    </animal>
  </team>
  <crew>
    <place name="Ipy" role="driver" wounds="11" state="unconscious"/>
    <character name="Tuya" sex="woman" age="young" chin="shaven" role="warrior" st="11" dx="13" iq="11" ht="11" hp="12" fp="12" will="12" per="13" basic-speed="6.25" basic-move="7" weight="130" fatigue="2" gcs-id="AtuyaTuyaTuyaTuya">
      <bonus to="dr-torso" amount="1"/>
      <trait id="magery" level="0" points="5"/>
      <trait id="bad-temper" self-control="9"/>
      <trait id="duty" speciality="the temple" note="Every new moon"/>
      <trait name="Marked by the goddess" points="30" animal-bonus="1" skill="riding" skill-bonus="1" defence="1" dr="1" bonuses="bow+1" spells="2" will="1" per="1" dodge="1" block="1" lifting="2" striking="2">
        <attack name="glare" skill="will" base="none" dice="1" adds="-1" type="burn" half-yards="5" max-yards="10"/>
      </trait>
      <skill id="bow" points="8" bonus="1" note="Left-handed"/>
      <skill id="theology" speciality="Egyptian" points="4"/>
      <technique id="chariot-archery" points="3"/>
      <technique name="Parting shot" defaults="bow-5" limit="0" difficulty="average" level="14" bonus="1" note="Over the tail"/>
      <technique name="Vault" attribute="dx" difficulty="hard" points="2"/>
      <spell id="minor-healing" points="2"/>
      <spell name="Sun dart" energy="2" time="1 s" attribute="iq" difficulty="very-hard" level="12" bonus="1" note="By day only">
        <attack skill="dx" base="none" dice="2" type="burn" max-yards="25"/>
      </spell>
      <item id="khopesh" quality="fine" equipped="false" note="Her father's"/>
      <item name="Horn bow" price="700" weight="3">
        <attack name="shot" skill="bow" base="thr" adds="3" type="imp" hands="2" min-st="10" ss="14" acc="3" half-range="20" max-range="25" divisor="2" rated-st="12" bulk="-7" shots="1(2)">
          <bonus to="damage" amount="1"/>
        </attack>
        <attack name="club" skill="dx" base="sw" type="cr" most="1d+2" parry="-1" min-reach="1" max-reach="2" no-parry="true" unbalanced="true"/>
      </item>
      <item name="Kilt" price="20" weight="2" locations="leg groin" pd="1" dr="2"/>
      <item name="Hide shield" price="30" weight="5" covers="shield" db="1" skill="-1" parry="-1" ammunition="false" look="shield"/>
      <portrait>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</portrait>
    </character>
  </crew>
</chariot>
