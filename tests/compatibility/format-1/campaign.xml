<?xml version="1.0" encoding="UTF-8"?>
<campaign version="1" name="The salt road" purse="12345.5">
  <description>A caravan's escort, and what it can buy on the way.</description>
  <house-rules>
    <animal id="camel" new="true" name="Camel" note="Horses dislike the smell." price="1400" tl="1" colour="#c2a269" look="mule" st="40" dx="9" iq="4" ht="15" move="10" air-move="0" water-move="3" dr="1" handling="-2" driving="-1"/>
    <barding id="rug" new="true" name="Knotted rug" price="90" weight="10" pd="1" dr="2" covers="hump" look="cloth"/>
    <harness id="girth" new="true" name="Girth" price="50" weight="10" factor="0.6" look="rope"/>
    <material id="salt-hide" new="true" name="Salted hide" price="2" weight="1" pd="1" dr="2" look="hide"/>
    <fitting id="mirage" new="true" name="Mirage sail" price="500" weight="20" most="1" space="5" move="1" air="0.5" water="0" look="wings"/>
    <item id="goad" new="true" name="Goad" price="15" weight="2" covers="none" pd="0" dr="0" skill="0" parry="0" ammunition="false" look="spear"/>
    <attack id="goad-jab" new="true" name="jab" item="goad" skill="goading" base="thr" adds="1" type="imp" most="1d+1" hands="1" min-st="6" parry="-1" min-reach="1" max-reach="2"/>
    <attack id="goad-thrown" new="true" name="thrown" item="goad" skill="goading" ss="12" acc="1" half-range="0.5" max-range="1"/>
    <trait id="desert-born" new="true" name="Desert-born" points="7" levelled="true" animal-bonus="1" skill="goading" skill-bonus="1" defence="0" dr="1"/>
    <skill id="goading" new="true" name="Goading" attribute="dx" difficulty="easy" animal="false" defaults="dx-4, spear-2" routine="iq-3" needs="animal-handling" needs-level="8"/>
    <fault id="sand-scoured" new="true" name="Sand-scoured" part="ownership" needs="nothing" found-by="carpentry" modifier="2" on-drive="true" worth="0.8" repair="0.1" days="2" move="0" st="0" ht="0" pd="0" dr="-1" reins-dr="-1" driving="0" footing="-1" attack="0" handling="0" reaction="-1" body-ht="0.5" max-load="1" pull="1" pickup="0.5" braking="1" weight="5" untrained="false"/>
    <size id="31" up-to="32" ht="28" face="11"/>
    <encumbrance id="light" team-limit="7" team-move="-1" gear-limit="5" gear-move="-1"/>
    <score id="13" points="28" thrust="1d" swing="2d"/>
    <skill-cost id="4" physical="7" mental="5"/>
    <constant id="max-load" value="16" least="0" most="10000" basis="notes" basis-of="value:house"/>
  </house-rules>
  <chariot version="1" name="Dune runner" tl="2" quantity="4">
    <body volume="32"/>
    <condition>
      <fault id="sand-scoured"/>
    </condition>
    <armour floor="salt-hide"/>
    <fittings>
      <fitting id="mirage"/>
    </fittings>
    <team harness="girth">
      <animal id="camel" count="2" barding="rug"/>
    </team>
    <crew>
      <character name="Zabaia" role="driver" st="13">
        <trait id="desert-born" level="2"/>
        <skill id="goading" points="7"/>
        <item id="goad"/>
      </character>
    </crew>
  </chariot>
  <chariot name="Salt cart" tl="1">
    <house-rules>
      <constant id="max-load" value="20"/>
    </house-rules>
    <body volume="60" wheels="4" spokes="0"/>
    <team harness="yoke">
      <animal id="ox" count="2"/>
    </team>
    <crew>
      <place role="driver"/>
      <place role="passenger"/>
    </crew>
    <cargo>
      <item name="Salt slab" count="10" price="12" weight="60"/>
    </cargo>
  </chariot>
  <roster>
    <character name="Ili" role="warrior" dx="11" wage="200">
      <item id="axe"/>
    </character>
    <animal id="camel" count="3">
      <condition>
        <fault id="spavin"/>
      </condition>
    </animal>
  </roster>
  <market name="The last well" dealer="Old Kurum">
    <description>Shade, water and two things for sale.</description>
    <secrets honesty="crooked" merchant="14" fast-talk="13" seed="77" drawn="5" stock="mixed" tl="1" culture="sumerian" least-price="100" most-price="9000"/>
    <listing number="2" asking="1500" offer="1350" firm="true">
      <animal id="camel" name="Patience">
        <condition age="11">
          <fault id="spavin" hidden="true"/>
        </condition>
      </animal>
      <history>One careful owner.</history>
      <pitch>She has never been seen to hurry.</pitch>
      <tried step="veterinary" by="Ili"/>
      <tried step="haggle"/>
      <secrets lowest="900" locked="true">
        <note>She walks home at night.</note>
      </secrets>
    </listing>
    <listing number="5" asking="95">
      <chariot name="Bare frame">
        <body volume="20"/>
      </chariot>
    </listing>
  </market>
</campaign>
