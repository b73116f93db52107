<?xml version="1.0" encoding="UTF-8"?>
<campaign version="2" edition="3" name="The ford">
  <house-rules>
    <trait id="sure-foot" new="true" name="Sure Foot" points="4" further="2" most="3" repeats="true" self-control="false"/>
    <skill id="loping" new="true" name="Loping" attribute="ht" difficulty="easy" speciality="Hills" instead="running" move-share="0.25" repeats="true" blade="false"/>
    <skill-cost id="2" very-hard="3"/>
    <spell id="call-rain" new="true" name="Call Rain" difficulty="very-hard" energy="6" time="1 min"/>
    <technique id="low-shot" new="true" name="Low Shot" difficulty="average" defaults="bow-3" limit="-1" ride="true"/>
    <chassis id="sledge" new="true" name="Sledge" price="90" weight="120" load="900" volume="40" wheels="2" material="wood" dr="2" share="0.3" handling="-2" stability="4" ht="12" size="2" look="cart"/>
  </house-rules>
  <chariot name="Stone boat" tl="1" side="Hill folk">
    <body chassis="sledge"/>
    <team harness="yoke">
      <animal id="ox" count="2"/>
    </team>
    <crew>
      <place role="driver"/>
    </crew>
  </chariot>
  <roster>
    <character name="Arn" role="warrior" st="10" dx="12" iq="12" ht="12" wounds="30" state="dead" side="Hill folk">
      <trait id="sure-foot" level="3"/>
      <trait id="toughness" level="2"/>
      <skill id="bow" level="14"/>
      <technique id="low-shot" points="4"/>
      <spell id="call-rain" points="3"/>
    </character>
  </roster>
</campaign>
