<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="dir_30ec399392bc3f87497f3296d7dc9c45" kind="dir">
    <compoundname>chime/dsp</compoundname>
    <innerfile refid="effects_8hpp">effects.hpp</innerfile>
    <innerfile refid="level_8hpp">level.hpp</innerfile>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/dsp/"/>
  </compounddef>
</doxygen>
