<?xml version="1.0" encoding="UTF-8"?>
<house-rules version="1">
  <animal id="pony" price="1250"/>
  <animal id="yak" new="true" name="Yak" price="1100" st="60" move="7" look="ox"/>
</house-rules>
