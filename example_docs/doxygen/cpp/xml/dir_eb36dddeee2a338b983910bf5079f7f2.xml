<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="dir_eb36dddeee2a338b983910bf5079f7f2" kind="dir">
    <compoundname>chime/core</compoundname>
    <innerfile refid="buffer_8hpp">buffer.hpp</innerfile>
    <innerfile refid="node_8hpp">node.hpp</innerfile>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/core/"/>
  </compounddef>
</doxygen>
