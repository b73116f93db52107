<?xml version="1.0" encoding="UTF-8"?>
<chariot version="2" name="Hound of the Ford" tl="2">
  <description>Open at both ends and the nimblest of all, it carries a champion to the fight and waits for him.</description>
  <body chassis="battle-car" spokes="12" wheel-height="36" style="celtic"/>
  <team harness="yoke">
    <animal id="pony" count="2" war-trained="true"/>
  </team>
  <crew>
    <character name="Ibar" role="driver" st="10" dx="13" iq="11" ht="11" weight="135" wage="300">
      <skill id="charioteer" points="8"/>
      <skill id="animal-handling" points="4"/>
      <skill id="chariot-warrior" points="2"/>
      <skill id="sling" points="2"/>
      <item id="sling"/>
      <item id="goad"/>
    </character>
    <character name="Ferchu" role="warrior" st="13" dx="13" iq="10" ht="12" weight="175">
      <trait id="overconfidence"/>
      <skill id="chariot-warrior" points="8"/>
      <skill id="spear-throwing" points="4"/>
      <skill id="broadsword" points="4"/>
      <skill id="shield" points="2"/>
      <item id="broadsword"/>
      <item id="medium-shield"/>
      <item id="leather-torso"/>
    </character>
  </crew>
  <cargo>
    <item id="javelin" count="6"/>
  </cargo>
</chariot>
