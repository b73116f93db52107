<?xml version="1.0" encoding="UTF-8"?>
<track version="1" name="Straight sprint" width="38" look="turf">
  <description>A furlong of level turf with no bend in it. Only the start and the team count.</description>
  <straight name="the furlong" length="220"/>
</track>
