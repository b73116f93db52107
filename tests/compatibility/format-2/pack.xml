<?xml version="1.0" encoding="UTF-8"?>
<house-rules version="2" edition="4">
  <animal id="zebra" new="true" name="Zebra" price="900" st="19" move="7" enhanced-move="0.5" will="11" per="12"/>
  <encumbrance id="light" share="0.9"/>
</house-rules>
