<?xml version="1.0" encoding="UTF-8"?>
<campaign version="1" name="Pasi's yard">
  <market name="Pasi's yard" dealer="Pasi">
    <listing number="1" asking="2600">
      <chariot name="The bargain" tl="1">
        <body volume="20" spokes="4"/>
        <condition age="12" wear="severe">
          <fault id="cracked-axle"/>
        </condition>
        <team harness="rope">
          <animal id="donkey" count="2"/>
        </team>
      </chariot>
      <pitch>The crack is where the light gets in.</pitch>
    </listing>
  </market>
</campaign>
