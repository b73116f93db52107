<?xml version="1.0" encoding="UTF-8"?>
<campaign version="1" name="The salt road" purse="12345.5">
  <description>A caravan's escort, and what it can buy on the way.</description>
  <house-rules>
    <animal id="camel" new="true" name="Camel" price="1400" st="40" dx="9" iq="4" ht="15" move="10" air-move="0" water-move="3" dr="1" handling="-2" driving="-1" tl="1" look="mule" colour="#c2a269" note="Horses dislike the smell." />
    <barding id="rug" new="true" name="Knotted rug" price="90" weight="10" pd="1" dr="2" covers="hump" look="cloth" />
    <harness id="girth" new="true" name="Girth" price="50" weight="10" factor="0.6" look="rope" />
    <material id="salt-hide" new="true" name="Salted hide" price="2" weight="1" pd="1" dr="2" look="hide" />
    <fitting id="mirage" new="true" name="Mirage sail" price="500" weight="20" most="1" space="5" move="1" air="0.5" water="0" look="wings" />
    <item id="goad" new="true" name="Goad" price="15" weight="2" covers="none" pd="0" dr="0" skill="0" parry="0" ammunition="false" look="spear" />
    <attack id="goad-jab" new="true" name="jab" item="goad" skill="goading" base="thr" adds="1" type="imp" most="1d+1" hands="1" min-st="6" parry="-1" min-reach="1" max-reach="2" />
    <attack id="goad-thrown" new="true" name="thrown" item="goad" skill="goading" ss="12" acc="1" half-range="0.5" max-range="1" />
    <trait id="desert-born" new="true" name="Desert-born" points="7" levelled="true" animal-bonus="1" skill="goading" skill-bonus="1" defence="0" dr="1" />
    <skill id="goading" new="true" name="Goading" attribute="dx" difficulty="easy" animal="false" defaults="dx-4, spear-2" routine="iq-3" needs="animal-handling" needs-level="8" />
    <fault id="sand-scoured" new="true" name="Sand-scoured" part="ownership" needs="nothing" found-by="carpentry" modifier="2" on-drive="true" worth="0.8" repair="0.1" days="2" move="0" st="0" ht="0" pd="0" dr="-1" reins-dr="-1" driving="0" footing="-1" attack="0" handling="0" reaction="-1" body-ht="0.5" max-load="1" pull="1" pickup="0.5" braking="1" weight="5" untrained="false" />
    <size id="31" up-to="32" ht="28" face="11" />
    <encumbrance id="light" team-limit="7" team-move="-1" gear-limit="5" gear-move="-1" />
    <score id="13" points="28" thrust="1d" swing="2d" />
    <skill-cost id="4" physical="7" mental="5" />
    <constant id="max-load" value="16" least="0" most="10000" />
  </house-rules>
  <chariot name="Dune runner" tl="2" quantity="4">
    <body volume="32" wheels="2" spokes="6" reins-dr="2" />
    <condition>
      <fault id="sand-scoured" />
    </condition>
    <armour floor="salt-hide" />
    <fittings>
      <fitting id="mirage" />
    </fittings>
    <team harness="girth">
      <animal id="camel" count="2" barding="rug" />
    </team>
    <crew>
      <character name="Zabaia" role="driver" st="13" dx="10" iq="10" ht="10">
        <trait id="desert-born" level="2" />
        <skill id="goading" points="7" />
        <item id="goad" />
      </character>
    </crew>
    <derived name="Dune runner" gear-price="15" cargo-price="0" total-price="3697" wages="0">
      <vehicle price="702" empty-weight="200" load="152" loaded-weight="352" max-load="512" ht="14" cargo-space="7" size-modifier="2" reins-dr="1" reins-ht="2">
        <floor material="Salted hide" pd="1" dr="1" cover="-3" />
        <front pd="0" dr="0" cover="-2" />
        <sides pd="0" dr="0" cover="-2" />
        <part name="Body" price="64" weight="80" />
        <part name="Two wheels" price="16" weight="64" />
        <part name="Floor: Salted hide" price="22" weight="11" />
        <part name="Mirage sail" price="500" weight="20" />
        <part name="Sand-scoured" price="0" weight="5" />
        <part name="Girth for 2" price="100" weight="20" />
        <fault id="sand-scoured" name="Sand-scoured" effect="Panel DR -1, reins DR -1, Chariot Warrior -1, reactions -1, body HT × 0.5, acceleration × 0.5, 5 lb heavier" virtue="false" />
      </vehicle>
      <team price="2980" effective-st="48" burden="55.2" encumbrance="none" move="11" spare-weight="408" top-speed="22" acceleration="2.75" deceleration="10" manoeuvre-rating="0.25" air-move="5" water-move="4">
        <road burden="37.6" encumbrance="none" move="11" spare-weight="1168" />
        <speeding-up rate="2.75" seconds="8" yards="44" />
        <stopping rate="10" seconds="2.2" yards="12.1" />
        <gait name="Walk" speed="3" turning-radius="3.3645" />
        <gait name="Trot" speed="6" turning-radius="13.4579" />
        <gait name="Canter" speed="9" turning-radius="30.2804" />
        <gait name="Gallop" speed="11" turning-radius="45.2336" />
        <animal breed="Camel" count="2" st="40" dx="9" iq="4" ht="15" move="10" dodge="5" war-trained="false" barding="Knotted rug" pd="1" dr="3" price="1490" />
      </team>
      <member name="Zabaia" role="driver" st="13" dx="10" iq="10" ht="10" points="49" wage="0" gear-price="15" gear-weight="2" loaded-weight="152" encumbrance="none" basic-speed="5" move="5" dodge="5" dodge-with-pd="5" shield-pd="0" thrust="1d" swing="2d">
        <head pd="0" dr="2" />
        <torso pd="0" dr="2" />
        <back pd="0" dr="2" />
        <limbs pd="0" dr="2" />
        <skill id="goading" name="Goading" learned="true" points="7" level="15" routine-only="false" />
        <skill id="charioteer" name="Charioteer" learned="false" points="0" routine-only="false" />
        <skill id="chariot-warrior" name="Chariot Warrior" learned="false" points="0" level="7" routine-only="false" />
        <trait name="Desert-born" level="2" points="14" />
        <attack weapon="Goad" usage="jab" skill="goading" level="15" damage="1d+1" type="imp" min-reach="1" max-reach="2" parry="6" parry-with-pd="6" />
        <attack weapon="Goad" usage="thrown" skill="goading" level="15" damage="1d" type="cr" snap-shot="12" accuracy="1" half-range="6.5" max-range="13" />
        <item name="Goad" count="1" price="15" weight="2" />
      </member>
      <finding code="prerequisite" severity="warning" part="crew" index="0" message="Zabaia's Goading needs Animal Handling learned to 8. Put points into that, or drop Goading." />
    </derived>
  </chariot>
  <chariot name="Salt cart" tl="1">
    <house-rules>
      <constant id="max-load" value="20" />
    </house-rules>
    <body volume="60" wheels="4" spokes="0" reins-dr="2" />
    <team harness="yoke">
      <animal id="ox" count="2" />
    </team>
    <crew>
      <place role="driver" />
      <place role="passenger" />
    </crew>
    <cargo>
      <item name="Salt slab" count="10" price="12" weight="60" />
    </cargo>
    <derived name="Salt cart" gear-price="0" cargo-price="120" total-price="3600" wages="0">
      <vehicle price="480" empty-weight="450" load="1000" loaded-weight="1450" max-load="1200" ht="50" cargo-space="30" size-modifier="2" reins-dr="2" reins-ht="2">
        <floor pd="0" dr="0" cover="-2" />
        <front pd="0" dr="0" cover="-2" />
        <sides pd="0" dr="0" cover="-2" />
        <part name="Body" price="120" weight="150" />
        <part name="Four wheels" price="60" weight="240" />
        <part name="Yoke for 2" price="300" weight="60" />
      </vehicle>
      <team price="3000" effective-st="120" burden="72.5" encumbrance="none" move="8" spare-weight="3350" top-speed="16" acceleration="4" deceleration="10" manoeuvre-rating="0.25">
        <road burden="36.25" encumbrance="none" move="8" spare-weight="8150" />
        <speeding-up rate="4" seconds="4" yards="16" />
        <stopping rate="10" seconds="1.6" yards="6.4" />
        <heavy-stopping rate="5" seconds="3.2" yards="12.8" />
        <gait name="Walk" speed="2" turning-radius="1.4953" />
        <gait name="Trot" speed="4" turning-radius="5.9813" />
        <gait name="Canter" speed="6" turning-radius="13.4579" />
        <gait name="Gallop" speed="8" turning-radius="23.9252" />
        <animal breed="Ox" count="2" st="80" dx="8" iq="4" ht="17" move="8" dodge="4" war-trained="false" pd="0" dr="0" price="1500" />
      </team>
      <member role="driver" st="10" dx="10" iq="10" ht="10" gear-price="0" gear-weight="0" loaded-weight="200" encumbrance="none" basic-speed="5" move="5" dodge="5" dodge-with-pd="5" shield-pd="0" thrust="1d-2" swing="1d">
        <head pd="0" dr="0" />
        <torso pd="0" dr="0" />
        <back pd="0" dr="0" />
        <limbs pd="0" dr="0" />
        <skill id="charioteer" name="Charioteer" learned="true" points="0" level="12" routine-only="false" />
        <skill id="chariot-warrior" name="Chariot Warrior" learned="true" points="0" level="12" routine-only="false" />
      </member>
      <member role="passenger" st="10" dx="10" iq="10" ht="10" gear-price="0" gear-weight="0" loaded-weight="200" encumbrance="none" basic-speed="5" move="5" dodge="5" dodge-with-pd="5" shield-pd="0" thrust="1d-2" swing="1d">
        <head pd="0" dr="0" />
        <torso pd="0" dr="0" />
        <back pd="0" dr="0" />
        <limbs pd="0" dr="0" />
        <skill id="charioteer" name="Charioteer" learned="true" points="0" level="12" routine-only="false" />
        <skill id="chariot-warrior" name="Chariot Warrior" learned="true" points="0" level="12" routine-only="false" />
      </member>
      <item name="Salt slab" count="10" price="120" weight="600" />
      <finding code="unusual" severity="note" part="body" message="A body of 60 cf is unusual. Most are 20 cf to 50 cf." />
      <finding code="unusual" severity="note" part="wheels" message="Four wheels make it a battle-cart. True chariots have two." />
    </derived>
  </chariot>
  <roster>
    <character name="Ili" role="warrior" st="10" dx="11" iq="10" ht="10" wage="200">
      <item id="axe" />
    </character>
    <animal id="camel" count="3">
      <condition>
        <fault id="spavin" />
      </condition>
    </animal>
  </roster>
  <market name="The last well" dealer="Old Kurum">
    <description>Shade, water and two things for sale.</description>
    <secrets honesty="crooked" merchant="14" fast-talk="13" seed="77" drawn="5" stock="mixed" tl="1" culture="sumerian" least-price="100" most-price="9000" />
    <listing number="2" asking="1500" offer="1350" firm="true">
      <animal id="camel" name="Patience">
        <condition age="11">
          <fault id="spavin" hidden="true" />
        </condition>
      </animal>
      <history>One careful owner.</history>
      <pitch>She has never been seen to hurry.</pitch>
      <tried step="veterinary" by="Ili" />
      <tried step="haggle" />
      <secrets lowest="900" locked="true">
        <note>She walks home at night.</note>
      </secrets>
    </listing>
    <listing number="5" asking="95">
      <chariot name="Bare frame" tl="2">
        <body volume="20" wheels="2" spokes="6" reins-dr="2" />
        <team harness="yoke" />
        <crew />
        <derived name="Bare frame" gear-price="0" cargo-price="0" total-price="50" wages="0">
          <vehicle price="50" empty-weight="90" load="0" loaded-weight="90" max-load="320" ht="25" cargo-space="10" size-modifier="1" reins-dr="2" reins-ht="0">
            <floor pd="0" dr="0" cover="-2" />
            <front pd="0" dr="0" cover="-2" />
            <sides pd="0" dr="0" cover="-2" />
            <part name="Body" price="40" weight="50" />
            <part name="Two wheels" price="10" weight="40" />
          </vehicle>
          <team price="0" effective-st="0" burden="9" encumbrance="immobile" move="0" top-speed="0" acceleration="0" deceleration="10" manoeuvre-rating="0.25">
            <road burden="4.5" encumbrance="immobile" move="0" />
            <speeding-up rate="0" seconds="0" yards="0" />
            <stopping rate="10" seconds="0" yards="0" />
            <gait name="Walk" speed="0" turning-radius="0" />
            <gait name="Trot" speed="0" turning-radius="0" />
            <gait name="Canter" speed="0" turning-radius="0" />
            <gait name="Gallop" speed="0" turning-radius="0" />
          </team>
          <finding code="no-team" severity="error" part="team" message="Nothing pulls it. Add animals to the team." />
          <finding code="no-driver" severity="error" part="crew" message="Nobody drives it. Give a crew member the role of driver." />
        </derived>
      </chariot>
    </listing>
  </market>
  <derived chariots="5" animals="13" crew="7" price="22638" wages="200">
    <member name="Ili" role="warrior" st="10" dx="11" iq="10" ht="10" points="10" wage="200" gear-price="50" gear-weight="4" loaded-weight="154" encumbrance="none" basic-speed="5.25" move="5" dodge="5" dodge-with-pd="5" shield-pd="0" thrust="1d-2" swing="1d">
      <head pd="0" dr="0" />
      <torso pd="0" dr="0" />
      <back pd="0" dr="0" />
      <limbs pd="0" dr="0" />
      <skill id="charioteer" name="Charioteer" learned="false" points="0" routine-only="false" />
      <skill id="chariot-warrior" name="Chariot Warrior" learned="false" points="0" level="8" routine-only="false" />
      <attack weapon="Axe" skill="axe-mace" level="4" damage="1d+2" type="cut" min-reach="1" max-reach="1" parry="2" parry-with-pd="2" />
      <item name="Axe" count="1" price="50" weight="4" />
    </member>
    <animal breed="Camel" count="3" st="40" dx="9" iq="4" ht="15" move="8" dodge="4" war-trained="false" pd="0" dr="1" price="1400">
      <fault id="spavin" name="Spavin" effect="Move -2" virtue="false" />
    </animal>
  </derived>
</campaign>
