<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="dir_040bb8b5a7d7f4f69a128b8292c8efc1" kind="dir">
    <compoundname>chime/io</compoundname>
    <innerfile refid="player_8hpp">player.hpp</innerfile>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/io/"/>
  </compounddef>
</doxygen>
