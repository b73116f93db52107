<character version="1" name="Tarḫunda" role="warrior" st="12" dx="13" iq="9" ht="12" budget="100">
  <trait id="combat-reflexes"/>
  <skill id="bow" points="8"/>
  <item id="bow"/>
  <item id="leather-torso"/>
</character>
