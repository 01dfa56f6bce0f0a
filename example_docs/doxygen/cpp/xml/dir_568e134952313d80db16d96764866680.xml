<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="dir_568e134952313d80db16d96764866680" kind="dir">
    <compoundname>chime</compoundname>
    <innerdir refid="dir_eb36dddeee2a338b983910bf5079f7f2">chime/core</innerdir>
    <innerdir refid="dir_30ec399392bc3f87497f3296d7dc9c45">chime/dsp</innerdir>
    <innerdir refid="dir_040bb8b5a7d7f4f69a128b8292c8efc1">chime/io</innerdir>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/"/>
  </compounddef>
</doxygen>
