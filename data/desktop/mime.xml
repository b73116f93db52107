<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chariot+xml">
    <comment>Chariot design</comment>
    <sub-class-of type="application/xml"/>
    <icon name="chariot"/>
    <root-XML namespaceURI="" localName="chariot"/>
    <root-XML namespaceURI="" localName="campaign"/>
    <!-- Most desktops ignore root-XML, and look inside a file only when two types share its extension. By the name
         alone, plain XML outweighs this. -->
    <glob pattern="*.xml" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0" value="&lt;chariot "/>
      <match type="string" offset="0" value="&lt;campaign version="/>
      <match type="string" offset="0:64" value="?&gt;\n&lt;chariot "/>
      <match type="string" offset="0:64" value="?&gt;\r\n&lt;chariot "/>
      <match type="string" offset="0:64" value="?&gt;\n&lt;campaign version="/>
      <match type="string" offset="0:64" value="?&gt;\r\n&lt;campaign version="/>
    </magic>
  </mime-type>
</mime-info>
