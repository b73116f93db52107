<?xml version="1.0" encoding="UTF-8"?>
<campaign version="2" name="The yard" purse="2000">
  <roster>
    <character name="Menna" role="driver" st="11" dx="10" iq="10" ht="10" ref="3"/>
  </roster>
  <market name="Huy's Yard" dealer="Huy">
    <listing number="1" asking="1800" shortlisted="true" estimate="1650" bid="1700">
      <chariot name="Quail" tl="2" ref="1">
        <body volume="30" wheels="2" spokes="6" reins-dr="2"/>
        <team harness="yoke"><animal id="pony" count="2" ref="2"/></team>
        <crew><place role="driver"/></crew>
      </chariot>
      <tried step="appraise" by="Menna"/>
      <asked step="carpentry" by="Menna"/>
    </listing>
  </market>
  <sent>&lt;campaign version="2" name="The yard" purse="2000"&gt;
  &lt;roster&gt;&lt;character name="Menna" role="driver" ref="3"/&gt;&lt;/roster&gt;
  &lt;market name="Huy's Yard" dealer="Huy"&gt;
    &lt;listing number="1" asking="1800" estimate="1650"&gt;
      &lt;chariot name="Quail" ref="1"&gt;
        &lt;body volume="30"/&gt;
        &lt;team&gt;&lt;animal id="pony" count="2" ref="2"/&gt;&lt;/team&gt;
        &lt;crew&gt;&lt;place role="driver"/&gt;&lt;/crew&gt;
      &lt;/chariot&gt;
      &lt;tried step="appraise" by="Menna"/&gt;
    &lt;/listing&gt;
  &lt;/market&gt;
&lt;/campaign&gt;</sent>
</campaign>
