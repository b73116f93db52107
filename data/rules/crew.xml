<?xml version="1.0" encoding="UTF-8"?>
<rules version="1">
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

  <skill-cost id="0" name="Half-point level" physical="0.5" mental="0.5" basis="basic"/>
  <skill-cost id="1" name="1 above it" physical="1" mental="1" basis="basic"/>
  <skill-cost id="2" name="2 above it" physical="2" mental="2" basis="basic"/>
  <skill-cost id="3" name="3 above it" physical="4" mental="4" basis="basic"/>
  <skill-cost id="4" name="4 above it" physical="8" mental="6" basis="basic"/>
  <skill-cost id="5" name="5 above it" physical="16" mental="8" basis="basic"/>
  <skill-cost id="6" name="6 above it" physical="24" mental="10" basis="basic"/>

  <constant id="physical-step" name="Physical skill: points for each further level" value="8" least="0.5" most="100" basis="basic"/>
  <constant id="mental-step" name="Mental skill: points for each further level" value="2" least="0.5" most="100" basis="basic"/>
  <constant id="easy-start" name="Easy skill: half-point level" value="-1" least="-30" most="30" basis="basic"/>
  <constant id="average-start" name="Average skill: half-point level" value="-2" least="-30" most="30" basis="basic"/>
  <constant id="hard-start" name="Hard skill: half-point level" value="-3" least="-30" most="30" basis="basic"/>
  <constant id="default-attribute-most" name="Highest attribute for a default" value="20" basis="basic"/>
  <constant id="speed-divisor" name="Basic Speed: divisor of DX + HT" value="4" least="1" basis="basic"/>
  <constant id="reeling-ht" name="A character halves Move at this HT or less" value="3" least="0" most="100" basis="basic"/>
  <constant id="weak-penalty" name="Weapon skill per point of ST short" value="-1" least="-30" most="0" basis="basic"/>

  <skill id="charioteer" name="Charioteer" attribute="dx" difficulty="average" animal="true" defaults="teamster-3, animal-handling-4, riding-5" basis="notes"/>
  <skill id="chariot-warrior" name="Chariot Warrior" attribute="dx" difficulty="average" defaults="dx-3, charioteer-2, acrobatics-1" basis="notes"/>
  <skill id="teamster" name="Teamster" attribute="iq" difficulty="average" animal="true" defaults="animal-handling-4, riding-2" routine="charioteer-2" needs="animal-handling" needs-level="12" basis="basic" basis-of="routine:notes"/>
  <skill id="animal-handling" name="Animal Handling" attribute="iq" difficulty="hard" animal="true" defaults="iq-6" basis="basic"/>
  <skill id="riding" name="Riding" attribute="dx" difficulty="average" animal="true" defaults="dx-5, animal-handling-3" basis="basic"/>
  <skill id="veterinary" name="Veterinary" attribute="iq" difficulty="hard" animal="true" defaults="animal-handling-5" basis="basic"/>
  <skill id="acrobatics" name="Acrobatics" attribute="dx" difficulty="hard" defaults="dx-6" basis="basic"/>
  <skill id="jumping" name="Jumping" attribute="dx" difficulty="easy" basis="basic"/>
  <skill id="bow" name="Bow" attribute="dx" difficulty="hard" defaults="dx-6" basis="basic"/>
  <skill id="sling" name="Sling" attribute="dx" difficulty="hard" defaults="dx-6" basis="basic"/>
  <skill id="whip" name="Whip" attribute="dx" difficulty="average" basis="basic"/>
  <skill id="spear" name="Spear" attribute="dx" difficulty="average" defaults="dx-5" basis="basic"/>
  <skill id="spear-throwing" name="Spear Throwing" attribute="dx" difficulty="easy" defaults="dx-4" basis="basic"/>
  <skill id="polearm" name="Polearm" attribute="dx" difficulty="average" defaults="dx-5" basis="basic"/>
  <skill id="axe-mace" name="Axe/Mace" attribute="dx" difficulty="average" defaults="dx-5" basis="basic"/>
  <skill id="shortsword" name="Shortsword" attribute="dx" difficulty="average" defaults="dx-5, broadsword-2" basis="basic"/>
  <skill id="broadsword" name="Broadsword" attribute="dx" difficulty="average" defaults="dx-5, shortsword-2" basis="basic"/>
  <skill id="knife" name="Knife" attribute="dx" difficulty="easy" defaults="dx-4" basis="basic"/>
  <skill id="shield" name="Shield" attribute="dx" difficulty="easy" defaults="dx-4" basis="basic"/>
  <skill id="tactics" name="Tactics" attribute="iq" difficulty="hard" defaults="iq-6" basis="basic"/>
  <skill id="leadership" name="Leadership" attribute="iq" difficulty="average" defaults="st-5" basis="basic"/>
  <skill id="detect-lies" name="Detect Lies" attribute="iq" difficulty="hard" defaults="iq-6" basis="basic"/>
  <skill id="merchant" name="Merchant" attribute="iq" difficulty="average" defaults="iq-5" basis="basic"/>
  <skill id="fast-talk" name="Fast-Talk" attribute="iq" difficulty="average" defaults="iq-5" basis="basic"/>
  <skill id="carpentry" name="Carpentry" attribute="iq" difficulty="easy" defaults="iq-4, dx-4" basis="basic"/>
  <skill id="leatherworking" name="Leatherworking" attribute="iq" difficulty="easy" defaults="iq-4, dx-5" basis="basic"/>

  <trait id="animal-empathy" name="Animal Empathy" points="5" animal-bonus="4" basis="basic" basis-of="animal-bonus:notes"/>
  <trait id="absolute-timing" name="Absolute Timing" points="5" basis="basic"/>
  <trait id="fit" name="Fit" points="5" basis="basic"/>
  <trait id="high-pain-threshold" name="High Pain Threshold" points="10" basis="basic"/>
  <trait id="ambidexterity" name="Ambidexterity" points="10" basis="basic"/>
  <trait id="toughness" name="Toughness" points="10" dr="1" basis="basic"/>
  <trait id="literacy" name="Literacy" points="10" basis="basic"/>
  <trait id="combat-reflexes" name="Combat Reflexes" points="15" defence="1" basis="basic"/>
  <trait id="perfect-balance" name="Perfect Balance" points="15" skill="chariot-warrior" skill-bonus="4" basis="basic" basis-of="skill-bonus:house"/>
  <trait id="danger-sense" name="Danger Sense" points="15" basis="basic"/>
  <trait id="peripheral-vision" name="Peripheral Vision" points="15" basis="basic"/>
  <trait id="luck" name="Luck" points="15" basis="basic"/>
  <trait id="daredevil" name="Daredevil" points="15" basis="basic"/>
  <trait id="acute-vision" name="Acute Vision" points="2" levelled="true" basis="basic"/>
  <trait id="fearlessness" name="Fearlessness" points="2" levelled="true" basis="basic"/>
  <trait id="strong-will" name="Strong Will" points="4" levelled="true" basis="basic"/>
  <trait id="alertness" name="Alertness" points="5" levelled="true" basis="basic"/>
  <trait id="charisma" name="Charisma" points="5" levelled="true" basis="basic"/>
  <trait id="status" name="Status" points="5" levelled="true" basis="basic"/>
  <trait id="military-rank" name="Military Rank" points="5" levelled="true" basis="basic"/>
  <trait id="stubbornness" name="Stubbornness" points="-5" basis="basic"/>
  <trait id="truthfulness" name="Truthfulness" points="-5" basis="basic"/>
  <trait id="overconfidence" name="Overconfidence" points="-10" basis="basic"/>
  <trait id="impulsiveness" name="Impulsiveness" points="-10" basis="basic"/>
  <trait id="bad-temper" name="Bad Temper" points="-10" basis="basic"/>
  <trait id="bloodlust" name="Bloodlust" points="-10" basis="basic"/>
  <trait id="honesty" name="Honesty" points="-10" basis="basic"/>
  <trait id="cowardice" name="Cowardice" points="-10" basis="basic"/>
  <trait id="berserk" name="Berserk" points="-15" basis="basic"/>
  <trait id="glory-hound" name="Glory Hound" points="-15" basis="basic"/>
  <trait id="greed" name="Greed" points="-15" basis="basic"/>
  <trait id="one-eye" name="One Eye" points="-15" basis="basic"/>
</rules>
