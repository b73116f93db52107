<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" edition="4" name="Kestrel" tl="2" side="Delta">
  <body runners="true" chassis="light-chariot" volume="30" wheels="2" spokes="6" reins-dr="2" style="egyptian" />
  <team harness="yoke">
    <animal id="pony" coat="dun" markings="socks" count="2" enhanced-move="1">
      <bonus to="hp" amount="2" />
    </animal>
  </team>
  <crew>
    <place name="Ipy" role="driver" wounds="11" state="unconscious" />
    <character name="Tuya" sex="woman" age="young" chin="shaven" role="warrior" st="11" dx="13" iq="11" ht="11" hp="12" fp="12" will="12" per="13" basic-speed="6.25" basic-move="7" weight="130" fatigue="2" gcs-id="AtuyaTuyaTuyaTuya">
      <bonus to="dr-torso" amount="1" />
      <trait id="magery" level="0" points="5" />
      <trait id="bad-temper" self-control="9" />
      <trait id="duty" speciality="the temple" note="Every new moon" />
      <trait name="Marked by the goddess" points="30" animal-bonus="1" skill="riding" skill-bonus="1" defence="1" dr="1" bonuses="bow+1" spells="2" will="1" per="1" dodge="1" block="1" lifting="2" striking="2">
        <attack name="glare" skill="will" base="none" adds="-1" type="burn" half-yards="5" max-yards="10" dice="1" />
      </trait>
      <skill id="bow" points="8" bonus="1" note="Left-handed" />
      <skill id="theology" speciality="Egyptian" points="4" />
      <technique id="chariot-archery" points="3" />
      <technique name="Parting shot" defaults="bow-5" limit="0" difficulty="average" level="14" bonus="1" note="Over the tail" />
      <technique name="Vault" defaults="dx+0" difficulty="hard" points="2" />
      <spell id="minor-healing" points="2" />
      <spell name="Sun dart" energy="2" time="1 s" difficulty="very-hard" level="12" bonus="1" note="By day only">
        <attack skill="dx" base="none" type="burn" max-yards="25" dice="2" />
      </spell>
      <item id="khopesh" equipped="false" quality="fine" note="Her father's" />
      <item name="Horn bow" price="700" weight="3">
        <attack name="shot" skill="bow" base="thr" adds="3" type="imp" hands="2" min-st="10" ss="14" acc="3" half-range="20" max-range="25" divisor="2" rated-st="12" bulk="-7" shots="1(2)">
          <bonus to="damage" amount="1" />
        </attack>
        <attack name="club" skill="dx" base="sw" type="cr" most="1d+2" parry="-1" min-reach="1" max-reach="2" no-parry="true" unbalanced="true" />
      </item>
      <item name="Kilt" price="20" weight="2" locations="leg groin" pd="1" dr="2" />
      <item name="Hide shield" price="30" weight="5" covers="shield" db="1" skill="-1" parry="-1" ammunition="false" look="shield" />
      <portrait>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</portrait>
    </character>
  </crew>
  <derived name="Kestrel" edition="4" gear-price="2550" cargo-price="0" total-price="5880" wages="0">
    <vehicle price="330" empty-weight="60" load="343" loaded-weight="403" max-load="400" ht="11" hp="16" handling="1" stability="1" cargo-space="0" size-modifier="1" reins-dr="2" reins-ht="2">
      <floor material="Wicker" pd="0" dr="1" cover="-3" />
      <front material="Wicker" pd="0" dr="1" cover="-3" />
      <sides material="Wicker" pd="0" dr="1" cover="-3" />
      <part name="Light chariot" price="330" weight="60" />
    </vehicle>
    <team price="3000" effective-st="19" burden="40.3" encumbrance="none" move="9" spare-weight="325" top-speed="18" acceleration="8" deceleration="20" manoeuvre-rating="0.25" pickup="4" basic-lift="72.8">
      <road burden="20.15" encumbrance="none" move="9" spare-weight="1053" />
      <speeding-up rate="8" seconds="2.25" yards="10.125" />
      <stopping rate="20" seconds="0.9" yards="4.05" />
      <gait name="Walk" speed="3" turning-radius="3.3645" />
      <gait name="Trot" speed="5" turning-radius="9.3458" />
      <gait name="Canter" speed="7" turning-radius="18.3178" />
      <gait name="Gallop" speed="9" turning-radius="30.2804" />
      <animal breed="Pony" count="2" st="18" dx="10" iq="3" ht="11" move="7" dodge="8" war-trained="false" hp="20" basic-lift="65" top-move="14" pd="0" dr="0" price="1500" />
    </team>
    <member name="Ipy" role="driver" st="10" dx="10" iq="10" ht="10" hp="10" fp="10" will="10" per="10" basic-move="5" basic-lift="20" db="0" health="unconscious" gear-price="0" gear-weight="0" loaded-weight="200" encumbrance="none" basic-speed="5" move="3" dodge="4" dodge-with-pd="4" shield-pd="0" thrust="1d-2" swing="1d">
      <head pd="0" dr="2" />
      <torso pd="0" dr="0" />
      <back pd="0" dr="0" />
      <limbs pd="0" dr="0" />
      <skill id="charioteer" name="Charioteer" learned="true" points="0" level="12" routine-only="false" />
      <skill id="chariot-warrior" name="Chariot Warrior" learned="true" points="0" level="12" routine-only="false" />
    </member>
    <member name="Tuya" role="warrior" st="11" dx="13" iq="11" ht="11" hp="12" fp="12" will="13" per="14" basic-move="7" basic-lift="34" db="1" health="well" points="162" wage="0" gear-price="2550" gear-weight="13" loaded-weight="143" encumbrance="none" basic-speed="6.25" move="7" dodge="11" dodge-with-pd="12" block="9" block-with-pd="10" shield-pd="0" thrust="1d" swing="2d-1">
      <head pd="0" dr="3" />
      <torso pd="0" dr="2" />
      <back pd="0" dr="1" />
      <limbs pd="0" dr="1" />
      <skill id="bow" name="Bow" learned="true" points="8" level="17" routine-only="false" />
      <skill id="theology" name="Theology (Egyptian)" learned="true" points="4" level="11" routine-only="false" />
      <skill id="charioteer" name="Charioteer" learned="false" points="0" routine-only="false" />
      <skill id="chariot-warrior" name="Chariot Warrior" learned="false" points="0" level="10" routine-only="false" />
      <technique name="Chariot Archery" level="13" points="3" skill="bow" />
      <technique name="Parting shot" level="14" points="1" skill="bow" />
      <technique name="Vault" level="14" points="2" skill="dx" />
      <spell name="Minor Healing" level="12" points="2" energy="1 to 3" time="1 s" />
      <spell name="Sun dart" level="12" points="2" energy="2" time="1 s" />
      <trait name="Magery" level="0" points="5" />
      <trait name="Bad Temper" level="1" points="-15" self-control="9" />
      <trait name="Duty (the temple)" level="1" points="-10" />
      <trait name="Marked by the goddess" level="1" points="30" />
      <attack weapon="Horn bow" usage="shot" skill="bow" level="17" damage="1d+3" type="imp" snap-shot="0" accuracy="3" half-range="240" max-range="300" bulk="-7" armour-divisor="2" />
      <attack weapon="Horn bow" usage="club" skill="dx" level="12" damage="1d+2" type="cr" min-reach="1" max-reach="2" />
      <attack weapon="Marked by the goddess" usage="glare" skill="will" level="12" damage="1d-1" type="burn" snap-shot="0" accuracy="0" half-range="5" max-range="10" />
      <attack weapon="Sun dart" skill="dx" level="12" damage="2d" type="burn" snap-shot="0" accuracy="0" half-range="0" max-range="25" />
      <item name="Khopesh (fine)" count="1" price="1800" weight="3" equipped="false" />
      <item name="Horn bow" count="1" price="700" weight="3" equipped="true" />
      <item name="Kilt" count="1" price="20" weight="2" equipped="true" />
      <item name="Hide shield" count="1" price="30" weight="5" equipped="true" />
    </member>
    <finding code="not-war-trained" severity="note" part="team" index="0" message="An animal without war training is -3 to control in battle. Train the team before a fight." />
  </derived>
</chariot>
